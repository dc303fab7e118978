// The lowlands grow uphill together. Where two meet is the lowest way between them.
#include "world/tectonics/passes.hpp"

#include "world/terrain/areas.hpp"
#include "world/water/basins.hpp"
#include "world/water/silting.hpp"

#include <numeric>
#include <queue>

namespace hexplanet {
namespace {

constexpr int finest_n = 100;
/// Just below the biome `mountain`.
constexpr std::int16_t pass_m = 2599;
/// Fewer cells are a dell in the range, and may stay hidden.
constexpr std::size_t least_lowland_cells = 4;

/// How a cell was reached.
struct Way {
    int lowland = -1;
    /// The cell itself, within the lowland.
    Cell from;
};

/// All land but the hollows, where lakes may come to lie, and the barred cells.
std::vector<bool> sure_footing(const Grid& grid, Heights elevation_m,
                               std::span<const Cell> barred) {
    std::vector<bool> is_firm(grid.size());
    std::transform(elevation_m.values.begin(), elevation_m.values.end(), is_firm.begin(),
                   [](int height_m) { return height_m > 0; });
    Progress progress;
    FlowNetwork network(grid);
    CellWords words{std::vector<std::uint32_t>(grid.size())};
    const std::vector<Cell> pits = route_water(network, elevation_m, words, {progress});
    const std::vector<Hollow> hollows =
        find_hollows(network, elevation_m, pits, Sill::last, words, {progress});
    for (const Silting& sunken : silt_up(network, hollows, {}, elevation_m, {progress})) {
        is_firm[sunken.cell.id] = false;
    }
    for (const Cell cell : barred) {
        is_firm[cell.id] = false;
    }
    return is_firm;
}

} // namespace

void open_passes(const Grid& grid, CellArray<std::int16_t>& elevation_m,
                 std::span<const Cell> barred) {
    if (grid.n() > finest_n) {
        return;
    }
    const std::vector<bool> is_firm = sure_footing(grid, elevation_m, barred);
    auto lowlands = connected_areas(
        grid, [&](Cell cell) { return is_firm[cell.id] && elevation_m[cell] <= pass_m; });
    std::erase_if(lowlands, [](const auto& cells) { return cells.size() < least_lowland_cells; });

    CellArray<Way> ways{std::vector<Way>(grid.size())};
    using Step = std::pair<int, std::uint32_t>;
    std::priority_queue<Step, std::vector<Step>, std::greater<>> lowest;
    const auto claim_around = [&](Cell cell) {
        for (const Cell next : grid.neighbours(cell)) {
            if (is_firm[next.id] && ways[next].lowland < 0) {
                ways[next] = {ways[cell].lowland, cell};
                lowest.emplace(elevation_m[next], next.id);
            }
        }
    };
    for (int lowland = 0; lowland < std::ssize(lowlands); ++lowland) {
        for (const Cell cell : lowlands[lowland]) {
            ways[cell] = {lowland, cell};
        }
        std::ranges::for_each(lowlands[lowland], claim_around);
    }

    std::vector<int> groups(lowlands.size());
    std::iota(groups.begin(), groups.end(), 0);
    const auto lower_way_to = [&](Cell cell) {
        for (; ways[cell].from != cell; cell = ways[cell].from) {
            elevation_m[cell] = std::min(elevation_m[cell], pass_m);
        }
    };
    while (!lowest.empty()) {
        const auto [height_m, id] = lowest.top();
        lowest.pop();
        const Cell cell{id};
        claim_around(cell);
        for (const Cell next : grid.neighbours(cell)) {
            if (!is_firm[next.id] || elevation_m[next] > height_m) {
                continue;
            }
            const int own = groups[ways[cell].lowland];
            if (const int other = groups[ways[next].lowland]; other != own) {
                std::ranges::replace(groups, other, own);
                lower_way_to(cell);
                lower_way_to(next);
            }
        }
    }
}

} // namespace hexplanet
