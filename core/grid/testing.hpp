#pragma once

// What the grid's tests share.

#include <hexplanet/grid.hpp>

#include <gmock/gmock.h>

#include <ostream>
#include <random>
#include <vector>

namespace hexplanet {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << "cell " << cell.id;
}

/// Each size in both layouts.
inline std::vector<Grid> grids_of(std::initializer_list<int> sizes) {
    std::vector<Grid> grids;
    for (const int n : sizes) {
        grids.emplace_back(n, Layout::even);
        grids.emplace_back(n, Layout::classic);
    }
    return grids;
}

/// Every cell of a small grid. Of a large one, `count` cells, many on seams and at pentagons.
inline std::vector<Cell> sample_cells(const Grid& grid, std::size_t count) {
    std::vector<Cell> cells;
    std::mt19937 random(grid.n());
    const int n = grid.n();
    const auto place = [&] {
        const int anywhere = static_cast<int>(random() % (n + 1));
        const int near_border = std::min(anywhere % 3, n);
        return std::array{near_border, n - near_border, anywhere, anywhere}[random() % 4];
    };
    for (std::size_t k = 0; k < std::min(count, grid.size()); ++k) {
        cells.push_back(grid.size() <= count
                            ? Cell{k}
                            : grid.cell(Node{static_cast<int>(k % 10), place(), place()}));
    }
    return cells;
}

} // namespace hexplanet
