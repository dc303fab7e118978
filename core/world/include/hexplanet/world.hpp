#pragma once

#include <hexplanet/edits.hpp>
#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Rises whenever one recipe starts to give another planet.
inline constexpr int generator_version = 1;

struct Brush {
    enum class Kind : std::uint8_t { tile, elevation, raise, block, unblock, erase };

    Kind kind = Kind::tile;
    std::string tile{};
    /// The elevation to paint, or the metres to raise by; a stroke raises each cell once.
    int metres = 0;
};

/// What follows from edited heights: where the water goes, and the tiles that change with it.
struct Consequences {
    struct Change {
        Cell cell;
        Drain drain;
        TileId tile = 0;
    };
    std::vector<Change> changes;
    std::vector<std::int16_t> lake_levels_m;
};

/// A generated planet with edits on top. Painting, undoing and redoing cost only the cells touched,
/// and return those whose look may have changed. Const members may run on several threads at once.
class World {
public:
    /// Lays the edits on a planet as generator `made_by` gave it. Rivers wait for settle().
    explicit World(Planet unedited, const Edits& edits = {}, int made_by = generator_version);
    ~World();
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;

    /// With the edits. The address never changes, even if the world is moved.
    const Planet& planet() const;
    const Edits& edits() const;
    int made_by() const;
    /// A copy of the planet as it was generated.
    Planet unedited() const;

    /// Paints a whole stroke. Throws as begin_stroke() and dab() do.
    std::vector<Cell> paint(const Brush& brush, std::span<const Cell> cells);
    /// Throws std::invalid_argument for a tile that the set lacks, or metres out of range.
    void begin_stroke(const Brush& brush);
    /// Throws std::out_of_range, painting nothing, if a cell is outside the grid.
    std::vector<Cell> dab(std::span<const Cell> cells);
    /// Adds the stroke to edits(), unless it changed nothing. Returns whether it did.
    bool end_stroke();

    /// Whether the last of edits() was painted on this grid, as undo() needs.
    bool can_undo() const;
    std::vector<Cell> undo();
    /// Adds a finished stroke of any grid.
    std::vector<Cell> redo(std::shared_ptr<const Stroke> stroke);

    /// Whether the rivers and lakes belong to the present heights.
    bool is_settled() const;
    /// What settles them; it takes time in proportion to the planet. They change only in the
    /// basins that edits touch. Throws Cancelled.
    Consequences find_consequences(Progress& progress) const;
    /// Of a settled world: what settle() needs to make it again from unedited() and edits().
    Consequences consequences() const;
    /// The cells, edges, lakes and tiles that they name must exist.
    std::vector<Cell> settle(const Consequences& consequences);
    void settle();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The settled world of a recipe and edits. Throws as generate() does.
World make_world(const Recipe& recipe, const Edits& edits, Progress& progress);
/// The same for a planet that has been generated already.
World make_world(Planet unedited, const Edits& edits, int made_by, Progress& progress);

/// Where a world is not what its recipe and edits ask for, one sentence each, to show to the user.
std::vector<std::string> shortfalls(const World& world);

} // namespace hexplanet
