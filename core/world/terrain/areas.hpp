#pragma once

#include <hexplanet/grid.hpp>

#include <algorithm>
#include <vector>

namespace hexplanet {

/// The cells that `belongs` accepts, in connected areas, the largest first.
template <class Belongs>
std::vector<std::vector<Cell>> connected_areas(const Grid& grid, Belongs belongs) {
    std::vector<std::vector<Cell>> areas;
    std::vector<bool> is_taken(grid.size());
    const auto take = [&](Cell cell) {
        const bool is_new = !is_taken[cell.id] && belongs(cell);
        if (is_new) {
            is_taken[cell.id] = true;
        }
        return is_new;
    };
    for (Cell first; grid.contains(first); ++first.id) {
        if (take(first)) {
            std::vector<Cell>& area = areas.emplace_back(1, first);
            for (std::size_t k = 0; k < area.size(); ++k) {
                std::ranges::copy_if(grid.neighbours(area[k]), std::back_inserter(area), take);
            }
        }
    }
    std::ranges::stable_sort(areas, std::greater{}, [](const auto& area) { return area.size(); });
    return areas;
}

} // namespace hexplanet
