#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace hexplanet {

/// A cell's id: (2N·t + s)·N + r, then the south pole, then the north pole.
struct Cell {
    std::uint32_t id = 0;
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

/// The unit vector of a place: +Y is north and +X is 0°, 0°.
glm::dvec3 to_direction(LatLon place);
LatLon to_lat_lon(const glm::dvec3& direction);

/// 10N²+2 cells on the unit sphere: twelve pentagons, and hexagons.
class Grid {
public:
    static constexpr int max_n = 16384;
    static constexpr int square_count = 10;

    explicit Grid(int n, Layout layout = Layout::even);

    int n() const { return n_; }
    Layout layout() const { return layout_; }
    std::size_t size() const { return 10 * static_cast<std::size_t>(n_) * n_ + 2; }

    Cell south_pole() const;
    Cell north_pole() const;
    bool is_pentagon(Cell cell) const;

    Coords coords(Cell cell) const;
    Cell cell(Coords coords) const;
    Cell cell(Node node) const;
    /// Reads `r,s,t`, an id, `north`, `south` or `@LAT,LON`.
    Cell parse_cell(std::string_view text) const;

    /// Neighbour k lies across the edge from corner k to corner k+1.
    Around<Cell> neighbours(Cell cell) const;
    int distance(Cell from, Cell to) const;

    glm::dvec3 centre(Cell cell) const;
    LatLon lat_lon(Cell cell) const;
    /// Unit vectors, bit-identical in the three cells that share each.
    Around<glm::dvec3> corners(Cell cell) const;
    /// In steradians.
    double area(Cell cell) const;
    /// The mean angle between neighbouring centres: the width of a typical cell.
    double cell_width_rad() const;
    /// The centres of the cells with consecutive ids from `first`, bit-identical to centre().
    void centres(Cell first, std::span<glm::dvec3> out) const;

    Cell cell_at(LatLon place) const;
    Cell cell_at(const glm::dvec3& direction) const;
    void cells_at(std::span<const LatLon> places, std::span<Cell> cells) const;

private:
    int n_;
    Layout layout_;
};

} // namespace hexplanet
