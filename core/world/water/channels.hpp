#pragma once

#include "world/water/flow_network.hpp"

#include <span>
#include <unordered_map>

namespace hexplanet {

/// Rivers that were drawn, as find_drainage() describes them.
class Channels {
public:
    /// Throws std::invalid_argument unless each is a run of adjacent cells. The arguments must
    /// outlive this.
    Channels(const Grid& grid, const Heights& elevation_m, std::span<const std::vector<Cell>> runs);

    /// Makes a network in which all land drains follow them, as far as it can without a loop.
    void lay(FlowNetwork& network, CellWords& scratch, Progress& progress) const;
    /// Makes those of their links that the network lacks, and that now close no loop.
    void mend(FlowNetwork& network) const;

    /// Raises the flow of their land, and of all below it, to at least that of a river.
    void feed(const FlowNetwork& network, CellWords& flow) const;

    bool empty() const { return runs_.empty(); }

private:
    struct Link {
        Cell from, to;
    };
    class Untangler;

    /// The rank of the drawn link that a cell drains along, if any; 0 wins over all others.
    std::optional<std::size_t> link_followed(const FlowNetwork& network, Cell cell) const;

    const Heights& elevation_m_;
    std::span<const std::vector<Cell>> runs_;
    /// By rank.
    std::vector<Link> links_;
    std::unordered_map<Cell, std::vector<std::size_t>> ranks_from_;
};

} // namespace hexplanet
