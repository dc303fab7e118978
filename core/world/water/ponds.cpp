#include "world/water/ponds.hpp"

#include "base/system/large_memory.hpp"
#include "world/planet/traits.hpp"
#include "world/water/rivers.hpp"

#include <limits>
#include <unordered_map>

namespace hexplanet {
namespace {

/// Measured heights miss gorges, so a river may seem to climb this far where the real one does not.
constexpr int most_climb_m = 600;
/// Edits hide no gorges.
constexpr int most_new_climb_m = 100;
/// A hollow this deep is no speckle, however small.
constexpr int pit_depth_m = 300;
/// From this moisture on, the rain on a lake makes up for what the air takes.
constexpr int brimming_moisture = 128;

/// No flow is gathered in a cell where water ends.
std::uint32_t flow_at(const FlowNetwork& network, const CellWords& flow, Cell cell) {
    std::uint32_t most = flow[cell];
    network.for_each_neighbour(cell, [&](int, Cell source) {
        most = network.flows_into(source, cell) ? std::max(most, flow[source]) : most;
    });
    return most;
}

} // namespace

Ponds::Ponds(const Planet& planet, const OriginOf& origin_of)
    : planet_(planet), origin_of_(origin_of),
      has_rain_(traits_of(planet.recipe).has_lakes_and_rivers), surface_m_{large_copy(
                                                                    planet.elevation_m.values)},
      is_lake_(planet.grid.size()), scratch_{large_vector<std::uint32_t>(planet.grid.size())} {}

bool Ponds::fill(FlowNetwork& network, std::span<const Cell> pits, CellWords& flow,
                 ProgressSlice slice) {
    // A hollow may hide others behind the same sill, until it has its lake.
    for (Outcome most = Outcome::full; most == Outcome::full;) {
        std::vector<Hollow> hollows =
            find_hollows(network, surface_m_, pits, Sill::first, scratch_, slice);
        std::erase_if(hollows, [&](Hollow hollow) {
            return surface_m_[hollow.sill] - surface_m_[hollow.floor] < least_lake_depth_m;
        });
        // From upstream down, since each takes water from those below.
        std::ranges::stable_sort(hollows, std::greater{},
                                 [&](Hollow hollow) { return surface_m_[hollow.sill]; });
        most = Outcome::dry;
        for (const Hollow hollow : hollows) {
            slice.progress.check();
            most = std::max(most, fill(network, hollow, flow));
        }
        if (most == Outcome::closed) {
            return true;
        }
    }
    return false;
}

Ponds::Outcome Ponds::fill(FlowNetwork& network, Hollow hollow, CellWords& flow) {
    const Grid& grid = planet_.grid;
    const int depth_m = surface_m_[hollow.sill] - surface_m_[hollow.floor];
    const std::uint32_t water = flow_at(network, flow, hollow.sill);
    const bool has_river = water >= least_river_flow(grid);
    const bool is_rainy = has_rain_ && planet_.moisture[hollow.floor] >= brimming_moisture &&
                          planet_.temperature_c[hollow.floor] > frozen_c;
    if (!has_river && !is_rainy) {
        return Outcome::dry;
    }
    const Origin origin = origin_of_(hollow, depth_m);
    if (origin == Origin::earlier_release) {
        return Outcome::dry;
    }
    const bool is_new = origin == Origin::edits;
    const bool needs_lake = is_new ? depth_m > (has_river ? most_new_climb_m : pit_depth_m)
                                   : has_river && depth_m > most_climb_m;
    if (!is_new && !needs_lake) {
        return Outcome::dry;
    }
    const std::size_t most_cells =
        std::max<std::size_t>(is_new && is_rainy ? most_lake_cells(grid, false)
                                                 : std::min(most_lake_cells(grid, !is_new),
                                                            lake_cells_fed_by(grid, water)),
                              1);
    // A lake that is there already has the shores that it is meant to have.
    if (!is_lake_[hollow.floor.id]) {
        Lake lake = flood(network, surface_m_, hollow, most_cells);
        if (lake.level_m == surface_m_[hollow.sill] &&
            (needs_lake || lake.cells.size() >= least_lake_cells(grid))) {
            keep(std::move(lake));
            return Outcome::full;
        }
    }
    if (!needs_lake) {
        return Outcome::dry;
    }
    close(network, hollow, flow, most_cells);
    return Outcome::closed;
}

void Ponds::close(FlowNetwork& network, Hollow hollow, CellWords& flow, std::size_t most_cells) {
    Cell last = hollow.floor;
    while (network.next(last) != hollow.sill) {
        last = network.next(last);
    }
    for (Cell cell = hollow.sill; network.drains(cell); cell = network.next(cell)) {
        flow[cell] -= std::min(flow[cell], flow[last]);
    }
    const bool has_lake = is_lake_[hollow.floor.id];
    Lake lake = has_lake ? Lake{} : flood(network, surface_m_, hollow, most_cells);
    network.link_across(last, -1);
    network.end_at(hollow.floor);
    if (!has_lake) {
        keep(lake.cells.empty() ? pan(network, hollow.floor, most_cells) : std::move(lake));
    }
}

Lake Ponds::pan(FlowNetwork& network, Cell floor, std::size_t most_cells) const {
    const std::size_t most_to_cover = std::max(most_cells, most_lake_cells(planet_.grid, false));
    Lake lake{std::numeric_limits<std::int16_t>::max(), {floor}};
    std::unordered_map<Cell, Cell> came_from{{floor, floor}};
    for (std::size_t k = 0; k < lake.cells.size() && lake.cells.size() <= most_to_cover; ++k) {
        for (const Cell next : planet_.grid.neighbours(lake.cells[k])) {
            if (surface_m_[next] != surface_m_[floor] || is_lake_[next.id]) {
                lake.level_m = std::min(lake.level_m, surface_m_[next]);
            } else if (came_from.emplace(next, lake.cells[k]).second) {
                lake.cells.push_back(next);
            }
        }
    }
    if (lake.cells.size() > most_to_cover || lake.level_m <= surface_m_[floor]) {
        lake.cells.resize(std::min(lake.cells.size(), most_cells));
        lake.level_m = surface_m_[floor];
    }
    for (const Cell cell : std::span(lake.cells).subspan(1)) {
        network.link_to(cell, came_from[cell]);
    }
    return lake;
}

void Ponds::keep(Lake lake) {
    cover({&lake, 1});
    lakes_.push_back(std::move(lake));
}

void Ponds::cover(std::span<const Lake> lakes) {
    for (const Lake& lake : lakes) {
        for (const Cell cell : lake.cells) {
            surface_m_[cell] = std::max(surface_m_[cell], lake.level_m);
            is_lake_[cell.id] = true;
        }
    }
}

} // namespace hexplanet
