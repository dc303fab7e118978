#pragma once

#include <hexplanet/edits.hpp>
#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Rises whenever one recipe starts to give another planet.
inline constexpr int generator_version = 2;

struct Brush {
    enum class Kind : std::uint8_t { tile, elevation, raise, block, unblock, erase };

    Kind kind = Kind::tile;
    /// A tile of the land makes land, and one of the water makes sea or a lake.
    std::string tile{};
    /// The elevation to paint, or the metres to raise by; a stroke raises each cell once.
    int metres = 0;
};

/// What follows from edits: the climate, where the water goes, and the tiles that change with them.
struct WaterChanges {
    struct Change {
        Cell cell;
        Drain drain;
        TileId tile = 0;
    };
    /// Painted water that is dug to lie under its surface, or painted land lifted out of a lake.
    struct Shore {
        Cell cell;
        std::int16_t elevation_m = 0;
    };
    struct Weather {
        Cell cell;
        CellClimate climate;
    };
    std::vector<Change> changes;
    /// All of them, not only the new ones, as are the shores and the climates.
    std::vector<std::int16_t> lake_levels_m;
    std::vector<Shore> shores{};
    /// In id order: those that differ from the generated.
    std::vector<Weather> climates{};
};

/// A generated planet with edits on top. Painting, undoing and redoing cost only the cells touched,
/// and return those whose look may have changed. Const members may run on several threads at once.
class World {
public:
    /// Lays the edits on a planet as generator `made_by` gave it. Rivers wait for settle().
    /// `shaped`, if known from shaped_ground(), saves working the shapes out.
    /// Throws as validate(Stroke) and EditLimits do, and Cancelled.
    explicit World(Planet unedited, const Edits& edits = {}, int made_by = generator_version,
                   Progress* progress = nullptr, const ShapedGround* shaped = nullptr);
    ~World();
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;

    /// With the edits. The address never changes, even if the world is moved.
    const Planet& planet() const;
    const Edits& edits() const;
    /// The same, followed by the stroke that is being painted.
    Edits edits_so_far() const;
    int made_by() const;
    /// A copy of the planet as it was generated. It may be made while another thread edits.
    Planet unedited() const;
    /// The same, but of its arrays only the named layers.
    Planet unedited_part(std::span<const std::string_view> layer_names) const;
    double unedited_ocean_share() const;

    /// At first, the points of the planet's recipe. May be null.
    const std::shared_ptr<const PointTable>& places() const;
    /// Replaces them, and touches no cell.
    void import_places(std::shared_ptr<const PointTable> places);
    /// The planet's, with the present places as its points.
    Recipe recipe() const;

    /// Paints a whole stroke. Throws as begin_stroke() and dab() do.
    std::vector<Cell> paint(const Brush& brush, std::span<const Cell> cells);
    /// Throws std::invalid_argument for a tile that the set lacks, or metres out of range.
    void begin_stroke(const Brush& brush);
    /// Throws std::out_of_range, painting nothing, if a cell is outside the grid.
    std::vector<Cell> dab(std::span<const Cell> cells);
    /// Adds the stroke to edits(), unless it would change nothing on any grid, and returns whether
    /// it did. Painted water sinks only now, so any of the stroke's cells may look different.
    bool end_stroke();

    /// Lays a whole shape. Throws as validate(Shape) and EditLimits do, and then changes nothing.
    std::vector<Cell> draw(const Shape& shape);
    /// The same for a shape that is still being drawn: each call replaces the last, and
    /// end_stroke() keeps it.
    std::vector<Cell> sketch(const Shape& shape);
    ShapedGround shaped_ground() const;

    /// Whether the last of edits() can be taken back in place, as undo() needs: not if it is from
    /// another grid, or a shape that the constructor laid.
    bool can_undo() const;
    std::vector<Cell> undo();
    /// Adds a finished stroke. One from another grid has all the edits laid again, so give many to
    /// the constructor instead. Throws as that does, and then changes nothing.
    std::vector<Cell> redo(std::shared_ptr<const Stroke> stroke);

    /// Whether the climate, rivers and lakes belong to the present edits.
    bool is_settled() const;
    /// What settles them; it takes time in proportion to the planet. Climate changes within 40° of
    /// an edited height, and water only in the basins that either touches. Throws Cancelled.
    WaterChanges find_water_changes(Progress& progress) const;
    /// Of a settled world: what settle() needs to make it again from unedited() and edits().
    WaterChanges water_changes() const;
    /// Throws std::invalid_argument, changing nothing, if they name what does not exist.
    std::vector<Cell> settle(const WaterChanges& water);
    void settle();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The settled world of a recipe and edits. Throws as generate() and World() do.
World make_world(const Recipe& recipe, const Edits& edits, Progress& progress);
/// The same for a planet that has been generated already.
World make_world(Planet unedited, const Edits& edits, int made_by, Progress& progress);

/// Where a world is not what its recipe and edits ask for, one sentence each, to show to the user.
std::vector<std::string> unmet_requests(const World& world);

/// Why a lake that the world has just drawn holds no cell, as a sentence. Nothing for other shapes.
std::optional<std::string> why_dry(const World& world, const Shape& shape);

} // namespace hexplanet
