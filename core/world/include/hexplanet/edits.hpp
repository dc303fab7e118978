#pragma once

#include <hexplanet/shape.hpp>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hexplanet {

/// One use of a brush, on the grid where it was painted. On another grid it takes every cell whose
/// centre it covers, and every cell that holds the centre of one of its own.
struct Stroke {
    /// The numbers are stored in files.
    enum class Kind : std::uint8_t {
        /// Lays a tile on land and water alike, and changes neither.
        tile = 0,
        /// As `flatten`, but a tile of the kind above shows at any height. Brushes record none.
        elevation = 1,
        block = 2,
        unblock = 3,
        erase = 4,
        /// Both add `elevations_m` to the ground. A painted tile gives way if its cell then
        /// crosses the shore.
        raise = 5,
        lower = 6,
        /// Sets the ground to `elevations_m`, and painted tiles give way likewise.
        flatten = 7,
        /// Lays a tile, and lifts its cells out of any water.
        land = 8,
        /// Lays a tile, and sinks the ground to `elevations_m` where it is higher. The cells are
        /// sea where they meet the sea, and a lake elsewhere.
        water = 9,
        /// Has `shape`, and no cells. Shapes lie in their order, beneath all other strokes.
        shape = 10,
    };

    Grid grid;
    Kind kind = Kind::tile;
    /// By name, so that it outlives a change of tile set. A name that the set lacks lays no tile.
    std::string tile{};
    /// Of a cell that is listed twice, the later counts.
    std::vector<Cell> cells{};
    /// One for each cell, if has_elevations(). Heights count from whatever the sea level is.
    std::vector<std::int16_t> elevations_m{};
    std::optional<Shape> shape{};

    static Stroke of(Shape shape) {
        return {.grid = Grid(1), .kind = Kind::shape, .shape = std::move(shape)};
    }

    bool has_tile() const {
        return kind == Kind::tile || kind == Kind::land || kind == Kind::water;
    }
    bool has_elevations() const {
        return kind == Kind::elevation || kind == Kind::flatten || kind == Kind::water ||
               is_difference();
    }
    bool is_difference() const { return kind == Kind::raise || kind == Kind::lower; }
    bool is_on(const Grid& other) const {
        return shape || (grid.n() == other.n() && grid.layout() == other.layout());
    }
};

/// Oldest first. Cheap to copy.
using Edits = std::vector<std::shared_ptr<const Stroke>>;

/// Throws std::out_of_range for a cell outside the stroke's grid, and std::invalid_argument for an
/// unknown kind, the wrong number of elevations or a bad shape.
void validate(const Stroke& stroke);

/// Oldest first. The next two count them in this order.
std::vector<Shape> shapes_of(const Edits& edits);
/// Throws std::out_of_range if there is no such shape.
Edits without_shape(Edits edits, std::size_t index);
/// The latest shape that covers a place, or comes within `slack_rad` of it.
std::optional<std::size_t> shape_at(const Edits& edits, const glm::dvec3& place, double slack_rad);

/// Bounds the memory and the time that edits take on a planet's grid.
class EditLimits {
public:
    /// Twice the cells of the largest planet.
    static constexpr std::size_t max_stroke_cells = 83'886'084;
    static constexpr std::size_t max_listed_cells = 250'000'000;
    static constexpr std::size_t max_covered_cells = 1'000'000'000;
    static constexpr std::size_t max_shapes = 10'000;

    explicit EditLimits(const Grid& planet_grid) : planet_grid_(planet_grid) {}

    /// Both throw std::length_error, with the cause and the remedy, once a limit is passed.
    void add(const Stroke& stroke);
    void add(const Edits& edits);

private:
    Grid planet_grid_;
    std::size_t listed_cells_ = 0;
    std::size_t covered_cells_ = 0;
    std::size_t shapes_ = 0;
    std::map<std::pair<int, Layout>, std::size_t> covered_by_grid_;
};

} // namespace hexplanet
