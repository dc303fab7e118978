#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace hexplanet {

/// A cell's id: (2N·t + s)·N + r, then the south pole, then the north pole.
struct Cell {
    /// An id that no grid has.
    static constexpr std::uint32_t invalid_id = 0xFFFFFFFF;

    std::uint32_t id = 0;

    constexpr Cell() = default;
    /// A number that is negative or needs more than 32 bits becomes invalid_id.
    template <std::integral Integer>
    constexpr explicit Cell(Integer number)
        : id(static_cast<std::uint64_t>(number) < invalid_id ? static_cast<std::uint32_t>(number)
                                                             : invalid_id) {}

    friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// Column r, row s and sheet t. The south pole is (N,0,0) and the north pole (0,2N,0).
struct Coords {
    int r = 0;
    int s = 0;
    int t = 0;
    friend constexpr bool operator==(Coords, Coords) = default;
};

/// A place on the sphere, in degrees.
struct LatLon {
    double lat = 0;
    double lon = 0;
};

/// A lattice node of one of the ten N×N squares, with 0 ≤ i, j ≤ N. Square 2t is the southern
/// half of sheet t, where (r,s) = (i,j); square 2t+1 is the northern, where (r,s) = (i,j+N).
/// A cell on a square's border is a node of every square that it touches.
struct Node {
    int square = 0;
    int i = 0;
    int j = 0;
};

/// Where the centres lie. Ids, neighbours and distances are the same in both.
enum class Layout : std::uint8_t { even, classic };

/// Five or six values, counter-clockwise around a cell as seen from outside.
template <class T>
struct Around {
    std::array<T, 6> items{};
    std::uint32_t count = 0;

    std::size_t size() const { return count; }
    const T& operator[](std::size_t k) const { return items[k]; }
    const T* begin() const { return items.data(); }
    const T* end() const { return items.data() + count; }
};

/// The unit vector of a place: +Y is north and +X is 0°, 0°. Any finite longitude is accepted.
/// Throws std::out_of_range for a latitude beyond ±90°, std::invalid_argument for NaN or infinity.
glm::dvec3 to_direction(LatLon place);
/// The place that a vector of any length points at, with −180 < lon ≤ 180, and 0 at the poles.
/// Throws std::invalid_argument for a vector that is zero or not finite.
LatLon to_lat_lon(const glm::dvec3& direction);

/// 10N²+2 cells on the unit sphere: twelve pentagons, and hexagons.
///
/// A Grid holds no tables: it is free to make and copy, and safe to share between threads. Every
/// call on one cell takes constant time, and gives the same bits on every machine and compiler.
/// A Cell, Coords or Node outside the grid throws std::out_of_range.
class Grid {
public:
    static constexpr int max_n = 16384;
    static constexpr int square_count = 10;
    static constexpr std::size_t max_disk_cells = 100'000'000;

    /// The steps (Δr,Δs) to a cell's neighbours, counter-clockwise.
    static constexpr std::array<std::array<int, 2>, 6> directions{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}};

    /// Throws std::out_of_range unless 1 ≤ n ≤ max_n.
    explicit Grid(int n, Layout layout = Layout::even);

    int n() const { return n_; }
    Layout layout() const { return layout_; }
    /// Ids run from 0 to size() − 1.
    std::size_t size() const { return 10 * static_cast<std::size_t>(n_) * n_ + 2; }
    bool contains(Cell cell) const { return cell.id < size(); }

    Cell south_pole() const { return Cell{size() - 2}; }
    Cell north_pole() const { return Cell{size() - 1}; }
    /// True for the poles, (0,0,t) and (0,N,t).
    bool is_pentagon(Cell cell) const;

    Coords coords(Cell cell) const;
    /// Takes a pole with any t.
    Cell cell(Coords coords) const;
    Cell cell(Node node) const;
    /// Reads `r,s,t`, an id, `north`, `south` or `@LAT,LON`, with any spaces, brackets and letter
    /// case, whatever the locale. Throws std::invalid_argument for other text.
    Cell parse_cell(std::string_view text) const;

    /// Neighbour k lies across the edge from corner k to corner k+1.
    Around<Cell> neighbours(Cell cell) const;
    /// The neighbour that a step of `directions[direction]` reaches, across seams too. At a
    /// pentagon two directions give one cell. Throws std::out_of_range unless 0 ≤ direction < 6.
    Cell step(Cell cell, int direction) const;
    /// The least number of steps between neighbours, for any pair.
    int distance(Cell from, Cell to) const;

    /// A shortest path that is straight where the faces are laid flat: distance + 1 adjacent
    /// cells, with both ends. Swapping the ends gives the same cells in reverse.
    std::vector<Cell> line(Cell from, Cell to) const;
    /// The cells exactly `radius` steps away, in no particular order; none beyond the farthest.
    /// Throws std::out_of_range for a negative radius.
    std::vector<Cell> ring(Cell centre, int radius) const;
    /// The cells at most `radius` steps away: the centre, then the rest in no particular order.
    /// Throws std::out_of_range for a negative radius, or for more than max_disk_cells cells.
    std::vector<Cell> disk(Cell centre, int radius) const;
    /// The same three, replacing what `out` holds and reusing its memory. An error of usage leaves
    /// it as it was. All six take time in proportion to the number of cells that they give.
    void line(Cell from, Cell to, std::vector<Cell>& out) const;
    void ring(Cell centre, int radius, std::vector<Cell>& out) const;
    void disk(Cell centre, int radius, std::vector<Cell>& out) const;

    /// A unit vector.
    glm::dvec3 centre(Cell cell) const;
    LatLon lat_lon(Cell cell) const;
    /// Unit vectors, bit-identical in the three cells that share each.
    Around<glm::dvec3> corners(Cell cell) const;
    /// In steradians.
    double area(Cell cell) const;
    /// The width of a typical cell: the angle between the centres of hexagons of the mean area.
    double cell_width_rad() const;
    /// The centres of the cells with consecutive ids from `first`, bit-identical to centre().
    void centres(Cell first, std::span<glm::dvec3> out) const;

    /// The cell whose polygon contains the place. Within 1e-12 radians of an edge, the lowest id
    /// wins. Throws as to_direction() does.
    Cell cell_at(LatLon place) const;
    /// The same for a vector of any length. Throws as to_lat_lon() does.
    Cell cell_at(const glm::dvec3& direction) const;
    /// cell_at() for each place, vectorised, on the calling thread. Throws std::invalid_argument
    /// if the spans differ in size. After a bad place, `cells` is only partly written.
    void cells_at(std::span<const LatLon> places, std::span<Cell> cells) const;

private:
    void require(Cell cell) const {
        if (!contains(cell)) [[unlikely]] {
            refuse(cell);
        }
    }
    [[noreturn]] void refuse(Cell cell) const;
    Around<Cell> border_neighbours(Cell cell) const;

    int n_;
    Layout layout_;
};

inline Around<Cell> Grid::neighbours(Cell cell) const {
    const auto n = static_cast<std::uint32_t>(n_);
    const std::uint32_t id = cell.id;
    const std::uint32_t r = id % n;
    const std::uint32_t s = id / n % (2 * n);
    if (r == 0 || r == n - 1 || s == 0 || s == 2 * n - 1 || !contains(cell)) [[unlikely]] {
        return border_neighbours(cell);
    }
    return {{Cell{id + 1}, Cell{id + n + 1}, Cell{id + n}, Cell{id - 1}, Cell{id - n - 1},
             Cell{id - n}},
            6};
}

} // namespace hexplanet

template <>
struct std::hash<hexplanet::Cell> {
    std::size_t operator()(hexplanet::Cell cell) const noexcept { return cell.id; }
};
