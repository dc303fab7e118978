#include "world/water/flow_network.hpp"

#include "base/system/large_memory.hpp"

namespace hexplanet {

FlowNetwork::FlowNetwork(const Grid& grid)
    : grid_(grid), links_{large_vector<std::uint8_t>(grid.size())} {
    const auto n = static_cast<std::uint32_t>(grid.n());
    steps_ = {1, n + 1, n, -1U, -n - 1, -n};
    for_each_border_cell({Cell{0}, grid.size()}, [&](Cell cell) { links_[cell] = border_flag; });
}

CellRun FlowNetwork::steppable(CellRun run) const {
    const std::size_t reach = steps_[1];
    const std::size_t end = std::min(run.first.id + run.count, grid_.size() - reach);
    const std::size_t first = std::max<std::size_t>(run.first.id, reach);
    return first < end ? CellRun{Cell{first}, end - first} : CellRun{run.first, 0};
}

std::vector<std::uint8_t> FlowNetwork::source_counts(CellRun run) const {
    std::vector<std::uint8_t> counts(run.count);
    const CellRun inner = steppable(run);
    std::uint8_t* const out = counts.data() + (inner.first.id - run.first.id);
    for (int edge = 0; edge < 6 && inner.count > 0; ++edge) {
        const std::uint8_t* const neighbours = &links_[Cell{inner.first.id + steps_[edge]}];
        const auto link_back = static_cast<std::uint8_t>((edge + 3) % 6 + 1);
        for (std::size_t i = 0; i < inner.count; ++i) {
            out[i] += (neighbours[i] & edge_mask) == link_back ? 1 : 0;
        }
    }
    for_each_border_cell(run, [&](Cell cell) {
        counts[cell.id - run.first.id] = static_cast<std::uint8_t>(std::ranges::count_if(
            grid_.neighbours(cell), [&](Cell neighbour) { return flows_into(neighbour, cell); }));
    });
    return counts;
}

void FlowNetwork::end_at(Cell cell) {
    if (drains(cell)) {
        const Cell downstream = next(cell);
        link_across(cell, -1);
        divert(downstream, cell);
    }
}

void FlowNetwork::divert(Cell cell, Cell neighbour) {
    while (true) {
        const bool is_root = !drains(cell);
        const Cell downstream = is_root ? cell : next(cell);
        link_to(cell, neighbour);
        if (is_root) {
            return;
        }
        neighbour = cell;
        cell = downstream;
    }
}

} // namespace hexplanet
