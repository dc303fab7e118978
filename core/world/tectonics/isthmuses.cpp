#include "world/tectonics/isthmuses.hpp"

#include "world/terrain/areas.hpp"

#include <numeric>

namespace hexplanet {
namespace {

constexpr std::int16_t isthmus_m = 30;

/// The cells between a land mass and the nearest of the others.
std::vector<Cell> shortest_crossing(const Grid& grid, std::span<const Cell> from,
                                    std::span<const std::vector<Cell>> others) {
    enum class Mark : std::uint8_t { unseen, seen, goal };
    CellArray<Mark> marks{std::vector<Mark>(grid.size())};
    for (const std::vector<Cell>& mass : others) {
        for (const Cell cell : mass) {
            marks[cell] = Mark::goal;
        }
    }
    struct Step {
        Cell cell, start;
    };
    std::vector<Step> steps;
    for (const Cell cell : from) {
        marks[cell] = Mark::seen;
        steps.push_back({cell, cell});
    }
    for (std::size_t k = 0;; ++k) {
        const auto [cell, start] = steps[k];
        for (const Cell next : grid.neighbours(cell)) {
            if (marks[next] == Mark::goal) {
                return grid.line(start, next);
            }
            if (marks[next] == Mark::unseen) {
                marks[next] = Mark::seen;
                steps.push_back({next, start});
            }
        }
    }
}

} // namespace

void join_continents(const Grid& grid, CellArray<std::int16_t>& elevation_m, int count) {
    while (true) {
        auto masses = connected_areas(grid, [&](Cell cell) { return elevation_m[cell] > 0; });
        const std::size_t land =
            std::transform_reduce(masses.begin(), masses.end(), std::size_t{0}, std::plus{},
                                  [](const auto& mass) { return mass.size(); });
        // A cell or two is an island on any grid.
        std::erase_if(masses, [&](const auto& mass) {
            return mass.size() <= std::max<std::size_t>(land / std::max(50, 9 * count), 2);
        });
        if (std::ssize(masses) <= count) {
            return;
        }
        const std::vector<Cell> crossing =
            shortest_crossing(grid, masses.back(), std::span(masses).first(masses.size() - 1));
        for (const Cell middle : crossing) {
            for (const Cell cell : grid.disk(middle, static_cast<int>(crossing.size() / 8))) {
                elevation_m[cell] = elevation_m[cell] > 0 ? elevation_m[cell] : isthmus_m;
            }
        }
    }
}

} // namespace hexplanet
