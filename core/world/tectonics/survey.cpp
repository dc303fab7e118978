#include "world/tectonics/survey.hpp"

#include "world/terrain/areas.hpp"

namespace hexplanet {
std::vector<std::vector<Cell>> Survey::areas_above(int least) const {
    return connected_areas(grid, [&](Cell cell) { return root_height[cell] > least; });
}

CellArray<int> Survey::steps_to_open_sea() const {
    const int highest = std::max<int>(std::ranges::min(root_height.values), 0);
    const auto is_sea = [&](Cell cell) { return root_height[cell] <= highest; };
    const std::vector<Cell> ocean = connected_areas(grid, is_sea).front();
    std::vector<Cell> open;
    std::ranges::copy_if(ocean, std::back_inserter(open), [&](Cell cell) {
        return std::ranges::all_of(grid.neighbours(cell), is_sea);
    });

    std::vector<Cell> reached = open.empty() ? ocean : open;
    CellArray<int> steps{std::vector<int>(grid.size(), -1)};
    for (const Cell cell : reached) {
        steps[cell] = 0;
    }
    for (std::size_t k = 0; k < reached.size(); ++k) {
        for (const Cell next : grid.neighbours(reached[k])) {
            if (steps[next] < 0) {
                steps[next] = steps[reached[k]] + 1;
                reached.push_back(next);
            }
        }
    }
    return steps;
}

} // namespace hexplanet
