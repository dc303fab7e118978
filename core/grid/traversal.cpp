// Lines, rings and disks.
#include <hexplanet/grid.hpp>

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>

namespace hexplanet {

std::vector<Cell> Grid::line(Cell from, Cell to) const {
    std::vector<Cell> cells{from};
    for (int left = distance(from, to); left > 0; --left) {
        const Around<Cell> around = neighbours(cells.back());
        cells.push_back(
            *std::ranges::find_if(around, [&](Cell next) { return distance(next, to) < left; }));
    }
    return cells;
}

std::vector<Cell> Grid::ring(Cell centre, int radius) const {
    std::vector<Cell> cells = disk(centre, radius);
    std::erase_if(cells, [&](Cell cell) { return distance(centre, cell) != radius; });
    return cells;
}

std::vector<Cell> Grid::disk(Cell centre, int radius) const {
    require(centre);
    if (radius < 0) {
        throw std::out_of_range("radius " + std::to_string(radius) + " is negative; use 0 or more");
    }
    std::vector<Cell> cells{centre};
    std::vector<Cell> outer;
    for (std::size_t inner = 0, reached = 0; inner < cells.size() && radius-- > 0; ++reached) {
        for (outer.clear(); inner < cells.size(); ++inner) {
            std::ranges::copy_if(neighbours(cells[inner]), std::back_inserter(outer), [&](Cell c) {
                return static_cast<std::size_t>(distance(centre, c)) > reached;
            });
        }
        std::sort(outer.begin(), outer.end());
        std::unique_copy(outer.begin(), outer.end(), std::back_inserter(cells));
    }
    return cells;
}

} // namespace hexplanet
