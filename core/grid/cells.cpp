// Ids, coordinates and neighbours: everything that does not depend on the layout.
#include "grid/icosahedron.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

constexpr int sheet_count = 5;

Cell on_sheet(int n, int r, int s, int t) {
    const int sheet = (t + sheet_count) % sheet_count;
    return Cell{(std::int64_t{2} * n * sheet + s) * n + r};
}

/// The cell at (r,s), which may lie one step off sheet t.
Cell glued(const Grid& grid, int r, int s, int t) {
    const int n = grid.n();
    if (r == -1) {
        if (s < n) {
            return on_sheet(n, n - 1, s + n, t - 1);
        }
        return n == 1 ? grid.north_pole() : on_sheet(n, 2 * n - s - 1, 2 * n - 1, t - 1);
    }
    if (r == n) {
        if (s >= n) {
            return on_sheet(n, 0, s - n, t + 1);
        }
        return s == 0 ? grid.south_pole() : on_sheet(n, n - s, 0, t + 1);
    }
    if (s == -1) {
        return n == 1 ? grid.south_pole() : on_sheet(n, n - 1, n - r - 1, t - 1);
    }
    if (s == 2 * n) {
        return r == 0 ? grid.north_pole() : on_sheet(n, 0, 2 * n - r, t + 1);
    }
    return on_sheet(n, r, s, t);
}

std::string triple(int a, int b, int c) {
    return '(' + std::to_string(a) + "," + std::to_string(b) + "," + std::to_string(c) + ")";
}

[[noreturn]] void refuse_outside(const std::string& what, int n, const std::string& remedy) {
    throw std::out_of_range(what + " is outside the grid of N = " + std::to_string(n) + "; use " +
                            remedy);
}

} // namespace

Grid::Grid(int n, Layout layout) : n_(n), layout_(layout) {
    if (n < 1 || n > max_n) {
        throw std::out_of_range("N = " + std::to_string(n) +
                                " is out of range; use a whole number from 1 to " +
                                std::to_string(max_n));
    }
}

void Grid::refuse(Cell cell) const {
    refuse_outside(cell.id == Cell::invalid_id ? "a negative or huge cell id"
                                               : "cell " + std::to_string(cell.id),
                   n_, "an id from 0 to " + std::to_string(size() - 1));
}

bool Grid::is_pentagon(Cell cell) const {
    require(cell);
    return cell >= south_pole() || cell.id % static_cast<std::uint32_t>(n_ * n_) == 0;
}

Coords Grid::coords(Cell cell) const {
    require(cell);
    const Node node = icosahedron::node_of(cell, n_);
    return {node.i, node.j + node.square % 2 * n_, node.square / 2};
}

Cell Grid::cell(Coords coords) const {
    const auto [r, s, t] = coords;
    if (r == n_ && s == 0) {
        return south_pole();
    }
    if (r == 0 && s == 2 * n_) {
        return north_pole();
    }
    if (r < 0 || r >= n_ || s < 0 || s >= 2 * n_ || t < 0 || t >= sheet_count) {
        refuse_outside("cell " + triple(r, s, t), n_,
                       "r from 0 to " + std::to_string(n_ - 1) + ", s from 0 to " +
                           std::to_string(2 * n_ - 1) + " and t from 0 to 4");
    }
    return on_sheet(n_, r, s, t);
}

Cell Grid::cell(Node node) const {
    const auto [square, i, j] = node;
    if (square < 0 || square >= square_count || i < 0 || i > n_ || j < 0 || j > n_) {
        refuse_outside("node " + triple(square, i, j), n_,
                       "a square from 0 to 9, and i and j from 0 to " + std::to_string(n_));
    }
    return glued(*this, i, j + square % 2 * n_, square / 2);
}

Cell Grid::step(Cell cell, int direction) const {
    const auto [r, s, t] = coords(cell);
    if (direction < 0 || direction >= std::ssize(directions)) {
        throw std::out_of_range("there is no direction " + std::to_string(direction) +
                                "; use one from 0 to 5");
    }
    const auto [dr, ds] = directions[direction];
    return cell >= south_pole() ? border_neighbours(cell)[direction % sheet_count]
                                : glued(*this, r + dr, s + ds, t);
}

Around<Cell> Grid::border_neighbours(Cell cell) const {
    const auto [r, s, t] = coords(cell);
    Around<Cell> around;
    if (cell >= south_pole()) {
        for (int k = 0; k < sheet_count; ++k) {
            around.items[around.count++] =
                cell == north_pole() ? on_sheet(n_, 0, 2 * n_ - 1, k) : on_sheet(n_, n_ - 1, 0, -k);
        }
        return around;
    }
    for (const auto& [dr, ds] : Grid::directions) {
        const Cell next = glued(*this, r + dr, s + ds, t);
        // At a pentagon two steps reach one cell.
        if (std::find(around.begin(), around.end(), next) == around.end()) {
            around.items[around.count++] = next;
        }
    }
    return around;
}

} // namespace hexplanet
