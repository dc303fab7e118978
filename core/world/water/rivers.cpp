#include "world/water/rivers.hpp"

#include "world/water/gathering.hpp"

#include <bit>
#include <cmath>

namespace hexplanet {
namespace {

/// The moisture that never leaves the ground, and so nearly all of a desert's.
constexpr int soaked_up = 24;

/// The neighbour that sends a cell the most water, if that is at least `least`.
std::optional<Cell> main_source(const FlowNetwork& network, const CellWords& flow, Cell cell,
                                std::uint32_t least) {
    std::optional<Cell> source;
    network.for_each_neighbour(cell, [&](int, Cell neighbour) {
        if (flow[neighbour] >= least && network.flows_into(neighbour, cell)) {
            source = neighbour;
            least = flow[neighbour] + 1;
        }
    });
    return source;
}

} // namespace

std::uint32_t full_runoff(const Grid& grid) {
    return static_cast<std::uint32_t>(std::min<std::size_t>(most_gathered / grid.size(), 255));
}

std::uint32_t river_threshold(const Grid& grid) {
    const double n = grid.n();
    // Square roots, unlike powers, are exact on every machine.
    const double wet_cells = 1.2 + n * std::sqrt(std::sqrt(n * std::sqrt(n))) / 44;
    return static_cast<std::uint32_t>(wet_cells * full_runoff(grid));
}

void gather_flow(const FlowNetwork& network, const Planet& planet, CellWords& flow,
                 ProgressSlice slice) {
    const std::uint32_t full = full_runoff(network.grid());
    gather(network, flow, slice, [&](Cell cell) {
        const int moisture = planet.temperature_c[cell] > frozen_c ? planet.moisture[cell] : 0;
        const std::uint32_t surplus = std::max(moisture - soaked_up, 0);
        // Rounding at random keeps small amounts from vanishing.
        return (surplus * full + (scramble(cell) >> 24)) >> 8;
    });
}

void mark_rivers(const FlowNetwork& network, const CellWords& flow, CellArray<Drain>& drain,
                 ProgressSlice slice) {
    const std::uint32_t threshold = river_threshold(network.grid());
    const std::uint32_t spring = least_river_flow(network.grid());
    const auto mark = [&](Cell cell) {
        if (!drain[cell].is_lake()) {
            drain[cell] =
                drain[cell].with_river(static_cast<int>(std::bit_width(flow[cell] / spring)));
        }
    };
    for_each_flow_cell(network.grid(), slice, [&](Cell cell) {
        if (flow[cell] < threshold) {
            return;
        }
        mark(cell);
        for (std::optional<Cell> source = main_source(network, flow, cell, spring);
             source && flow[*source] < threshold && !drain[*source].is_lake();
             source = main_source(network, flow, *source, spring)) {
            mark(*source);
        }
    });
}

} // namespace hexplanet
