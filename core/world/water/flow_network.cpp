#include "world/water/flow_network.hpp"

namespace hexplanet {

FlowNetwork::FlowNetwork(const Grid& grid) : grid_(grid) {
    const auto n = static_cast<std::uint32_t>(grid.n());
    steps_ = {1, n + 1, n, -1U, -n - 1, -n};
    links_.values.resize(grid.size());
    for (std::uint32_t row = 0; row < 10 * n; ++row) {
        std::uint8_t* const first = &links_[Cell{row * n}];
        const std::uint32_t s = row % (2 * n);
        if (s == 0 || s == 2 * n - 1) {
            std::fill_n(first, n, border_flag);
        }
        first[0] = first[n - 1] = border_flag;
    }
    links_[grid.south_pole()] = links_[grid.north_pole()] = border_flag;
}

void FlowNetwork::divert(Cell cell, Cell neighbour) {
    while (true) {
        const bool is_root = !drains(cell);
        const Cell downstream = is_root ? cell : next(cell);
        int way_out = 0;
        for_each_neighbour(
            cell, [&](int edge, Cell other) { way_out = other == neighbour ? edge : way_out; });
        link_across(cell, way_out);
        if (is_root) {
            return;
        }
        neighbour = cell;
        cell = downstream;
    }
}

} // namespace hexplanet
