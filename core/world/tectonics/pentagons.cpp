#include "world/tectonics/pentagons.hpp"

#include "grid/icosahedron.hpp"
#include "world/noise/scatter.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include <limits>

namespace hexplanet {
namespace {

std::array<glm::vec3, 12> pentagon_places(const glm::mat3& turn) {
    std::array<glm::vec3, 12> places{};
    std::ranges::transform(icosahedron::vertices, places.begin(), [&](const auto& vertex) {
        return turn * glm::vec3(vertex[0], vertex[1], vertex[2]);
    });
    return places;
}

/// How much would have to change, to hide a pentagon at each cell.
CellArray<float> awkwardness(const Survey& survey, Pentagons pentagons) {
    const CellArray<int> steps = survey.steps_to_open_sea();
    CellArray<float> cost{std::vector<float>(survey.grid.size())};
    for (Cell cell; cell.id < survey.grid.size(); ++cell.id) {
        const auto height_m = static_cast<float>(metres_of_root(survey.root_height[cell]));
        // A peak is least out of place in a range, and a lone island is what would make a pattern.
        cost[cell] = pentagons == Pentagons::sea ? static_cast<float>(steps[cell] * steps[cell])
                                                 : std::clamp(3000 - height_m, 0.0F, 3000.0F) +
                                                       (height_m < -2500 ? 2000.0F : 0);
    }
    return cost;
}

void raise_peak(const Grid& grid, CellArray<std::int16_t>& elevation_m, Cell pentagon) {
    constexpr int least_peak_m = 3200;
    constexpr double fall_m_per_rad = 900'000;
    int peak_m = std::max<int>(elevation_m[pentagon], least_peak_m);
    for (const Cell cell : grid.neighbours(pentagon)) {
        peak_m = std::max(peak_m, elevation_m[cell] + 1);
    }
    // On a fine grid, one cell alone would be a needle.
    const auto steps = static_cast<int>(peak_m / fall_m_per_rad / grid.cell_width_rad());
    for (const Cell cell : grid.disk(pentagon, steps)) {
        const double cone_m =
            peak_m - fall_m_per_rad * glm::distance(grid.centre(cell), grid.centre(pentagon));
        elevation_m[cell] = std::max(elevation_m[cell], static_cast<std::int16_t>(cone_m));
    }
}

} // namespace

glm::mat3 turn_to_hide_pentagons(const Survey& survey, Pentagons pentagons, std::string_view seed) {
    const CellArray<float> cost = awkwardness(survey, pentagons);
    glm::mat3 best(1);
    float least = std::numeric_limits<float>::max();
    for (const glm::mat3& turn : random_turns(seed, "pentagons", 3000)) {
        float total = 0;
        for (const glm::vec3& place : pentagon_places(turn)) {
            total += total < least ? cost[survey.grid.cell_at(glm::dvec3(place))] : 0;
        }
        if (total < least) {
            least = total;
            best = turn;
        }
    }
    return best;
}

std::vector<Gulf> gulfs_over_pentagons(const Survey& survey, const glm::mat3& turn, double ocean,
                                       std::string_view seed) {
    const std::vector<glm::vec3> lots = scatter(seed, "gulf widths", 12);
    const CellArray<int> steps = survey.steps_to_open_sea();
    const auto most_steps = static_cast<int>(2 + ocean / survey.grid.cell_width_rad());
    std::vector<Gulf> gulfs;
    for (const glm::vec3& place : pentagon_places(turn)) {
        Cell mouth = survey.grid.cell_at(glm::dvec3(place));
        for (int step = 0; step < most_steps && steps[mouth] > 0; ++step) {
            mouth = std::ranges::min(survey.grid.neighbours(mouth), {},
                                     [&](Cell cell) { return steps[cell]; });
        }
        const float lot = lots[gulfs.size()].x;
        gulfs.push_back({place, survey.grid.centre(mouth), 0.02F + 0.13F * lot * lot});
    }
    return gulfs;
}

std::vector<VolcanoChain> volcanoes_on_pentagons(const Plates& plates, const glm::mat3& turn,
                                                 std::string_view seed) {
    const std::vector<glm::vec3> lots = scatter(seed, "pentagon sizes", 12);
    std::vector<VolcanoChain> chains;
    for (const glm::vec3& place : pentagon_places(turn)) {
        const float size = lots[chains.size()].x;
        chains.push_back(chain_from({place, 0.032F + 0.008F * size, 4600 + 600 * size}, plates,
                                    seed, fmt::format("pentagon {}", chains.size())));
    }
    return chains;
}

std::vector<Cell> cells_under_pentagons(const Grid& grid, const glm::mat3& turn) {
    std::vector<Cell> cells;
    for (const glm::vec3& place : pentagon_places(glm::transpose(turn))) {
        cells.push_back(grid.cell_at(glm::dvec3(place)));
    }
    return cells;
}

void cover_pentagons(const Grid& grid, CellArray<std::int16_t>& elevation_m, Pentagons pentagons) {
    constexpr std::int16_t shallowest_m = -50;
    for (const Cell pentagon : cells_under_pentagons(grid)) {
        if (pentagons == Pentagons::mountain) {
            raise_peak(grid, elevation_m, pentagon);
        } else if (pentagons == Pentagons::sea) {
            for (const Cell cell : grid.disk(pentagon, 1)) {
                elevation_m[cell] = std::min(elevation_m[cell], shallowest_m);
            }
        }
    }
}

} // namespace hexplanet
