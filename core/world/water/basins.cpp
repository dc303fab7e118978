// Water first runs downhill into pits. Their basins then spill into each other over their lowest
// passes, all at once and round after round, as in Borůvka's minimum spanning tree.
#include "world/water/basins.hpp"

#include <tbb/parallel_for.h>

#include <bit>
#include <numeric>

namespace hexplanet {
namespace {

/// The basin of the sea, or of a dry planet's lowest cell. Pit k has basin k + 1.
constexpr std::uint32_t outlet_basin = 0;

/// Links a land cell to a lower neighbour, if it has one. Always taking the steepest would comb
/// smooth slopes into lines along the lattice, so each drop is weighted at random.
void descend(FlowNetwork& network, const Heights& elevation_m, Cell cell) {
    constexpr std::uint32_t sea_drop_m = 1 << 19;
    const Rank rank = rank_of(elevation_m, cell);
    const std::uint32_t dice = scramble(cell);
    std::uint32_t best = 0;
    network.for_each_neighbour(cell, [&](int edge, Cell neighbour) {
        const int to_m = elevation_m[neighbour];
        const std::uint32_t drop_m = to_m <= 0 ? sea_drop_m : elevation_m[cell] - to_m;
        const std::uint32_t weight = 4 + (dice >> (2 + 5 * edge) & 31);
        const std::uint32_t is_lower = rank_of(elevation_m, neighbour) < rank ? ~0U : 0;
        best = std::max(best, ((2 * drop_m + 1) * weight << 3 | edge) & is_lower);
    });
    if (best != 0) {
        network.link_across(cell, static_cast<int>(best & 7));
    }
}

/// Links every cell that can run downhill, and gives the sea and the pits their basins.
std::vector<Cell> find_pits(FlowNetwork& network, const Heights& elevation_m, CellWords& basins,
                            ProgressSlice slice) {
    std::vector<std::vector<Cell>> pits_by_run(network.grid().size() / flow_run_length + 1);
    for_each_flow_cell(network.grid(), slice, [&](Cell cell) {
        if (elevation_m[cell] <= 0) {
            basins[cell] = outlet_basin;
            return;
        }
        basins[cell] = unknown_word;
        descend(network, elevation_m, cell);
        if (!network.drains(cell)) {
            pits_by_run[cell.id / flow_run_length].push_back(cell);
        }
    });
    std::vector<Cell> pits;
    for (const std::vector<Cell>& some : pits_by_run) {
        pits.insert(pits.end(), some.begin(), some.end());
    }
    pits.shrink_to_fit();
    if (std::ranges::find(basins.values, outlet_basin) == basins.values.end()) {
        const auto lowest =
            std::ranges::min_element(pits, {}, [&](Cell pit) { return rank_of(elevation_m, pit); });
        basins[*lowest] = outlet_basin;
        pits.erase(lowest);
    }
    std::uint32_t basin = outlet_basin;
    for (const Cell pit : pits) {
        basins[pit] = ++basin;
    }
    return pits;
}

void label_basins(const FlowNetwork& network, CellWords& basins, ProgressSlice slice) {
    for_each_run(network.grid(), flow_run_length, slice, [&](CellRun run) {
        std::vector<Cell> way;
        for (Cell cell = run.first; cell.id < run.first.id + run.count; ++cell.id) {
            inherit_from_downstream(network, basins, cell, way,
                                    [](Cell, std::uint32_t basin) { return basin; });
        }
    });
}

/// Groups of basins that drain as one tree. Each goes by the number of one of its basins.
class BasinGroups {
public:
    BasinGroups(FlowNetwork& network, const Heights& elevation_m, const CellWords& basins,
                std::size_t pit_count)
        : network_(network), elevation_m_(elevation_m), basins_(basins), groups_(pit_count + 1),
          closed_(pit_count), spills_(pit_count + 1, Spill{Rank::highest}),
          rim_bits_((network.grid().size() + 63) / 64, ~std::uint64_t{0}) {
        std::iota(groups_.begin(), groups_.end(), 0);
        std::iota(closed_.begin(), closed_.end(), 1);
        rim_bits_.back() >>= rim_bits_.size() * 64 - network.grid().size();
    }

    bool all_drain() const { return closed_.empty(); }

    /// Joins each closed group to the one beyond its lowest pass, and so at least halves them.
    void spill(ProgressSlice slice) {
        for_each_run(network_.grid(), flow_run_length, slice,
                     [&](CellRun run) { search_rims(run); });
        for_each_closed(slice, [&](std::uint32_t group) { choose_crossing(group); });
        for_each_closed(slice, [&](std::uint32_t group) {
            if (receiver_of(group) != group) {
                network_.divert(spills_[group].crossing.from, spills_[group].crossing.to);
            }
        });
        merge(slice);
    }

private:
    struct Crossing {
        Cell from, to;
    };
    /// A round first finds the pass, the higher cell of a crossing, and then the crossing itself.
    union Spill {
        Rank pass;
        Crossing crossing;
    };

    std::uint32_t group_of(Cell cell) const { return groups_[basins_[cell]]; }

    template <class Work>
    void for_each_closed(ProgressSlice slice, Work work) {
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, closed_.size(), 256), [&](auto range) {
            for (std::size_t k = range.begin(); k < range.end(); ++k) {
                slice.progress.check();
                work(closed_[k]);
            }
        });
    }

    void search_rims(CellRun run) {
        for (std::size_t first = run.first.id; first < run.first.id + run.count; first += 64) {
            std::uint64_t still_on_rim = 0;
            for (std::uint64_t bits = rim_bits_[first / 64]; bits != 0; bits &= bits - 1) {
                const int bit = std::countr_zero(bits);
                still_on_rim |= std::uint64_t{offer_pass(Cell{first + bit})} << bit;
            }
            rim_bits_[first / 64] = still_on_rim;
        }
    }

    /// The lowest neighbour outside a group, or Rank::highest.
    Rank lowest_outside(Cell cell, std::uint32_t group) const {
        std::uint64_t lowest = ~std::uint64_t{0};
        network_.for_each_neighbour(cell, [&](int, Cell neighbour) {
            const auto rank = static_cast<std::uint64_t>(rank_of(elevation_m_, neighbour));
            lowest = std::min(lowest, rank | -std::uint64_t{group_of(neighbour) == group});
        });
        return Rank{lowest};
    }

    bool is_on_rim(Cell cell, std::uint32_t group) const {
        std::uint32_t differences = 0;
        network_.for_each_neighbour(
            cell, [&](int, Cell neighbour) { differences |= group_of(neighbour) ^ group; });
        return differences != 0;
    }

    /// Then nearly every cell is on a rim, and checking would not pay.
    bool groups_are_tiny() const { return closed_.size() * 12 > basins_.values.size(); }

    /// Returns whether the cell may lie on the rim of a closed group.
    bool offer_pass(Cell cell) {
        const std::uint32_t group = group_of(cell);
        if (group == outlet_basin) {
            return false;
        }
        const std::atomic_ref lowest(spills_[group].pass);
        Rank known = lowest.load(std::memory_order_relaxed);
        const Rank rank = rank_of(elevation_m_, cell);
        if (rank >= known) {
            return groups_are_tiny() || is_on_rim(cell, group);
        }
        const Rank pass = std::max(rank, lowest_outside(cell, group));
        while (pass < known &&
               !lowest.compare_exchange_weak(known, pass, std::memory_order_relaxed)) {
        }
        return pass != Rank::highest;
    }

    void choose_crossing(std::uint32_t group) {
        const Cell pass = cell_of(spills_[group].pass);
        if (group_of(pass) == group) {
            spills_[group].crossing = {pass, cell_of(lowest_outside(pass, group))};
            return;
        }
        Rank inside = Rank::highest;
        network_.for_each_neighbour(pass, [&](int, Cell neighbour) {
            if (group_of(neighbour) == group) {
                inside = std::min(inside, rank_of(elevation_m_, neighbour));
            }
        });
        spills_[group].crossing = {cell_of(inside), pass};
    }

    /// Of two groups that spill into each other, the first stays closed. No longer loop can form:
    /// all of its crossings would have the same pass.
    std::uint32_t receiver_of(std::uint32_t group) const {
        const std::uint32_t other = group_of(spills_[group].crossing.to);
        return group < other && group_of(spills_[other].crossing.to) == group ? group : other;
    }

    void merge(ProgressSlice slice) {
        std::vector<std::uint32_t> receivers(closed_.size());
        tbb::parallel_for(std::size_t{0}, closed_.size(),
                          [&](std::size_t k) { receivers[k] = receiver_of(closed_[k]); });
        for (std::size_t k = 0; k < closed_.size(); ++k) {
            groups_[closed_[k]] = receivers[k];
        }
        slice.progress.check();
        for (std::uint32_t& group : groups_) {
            while (group != groups_[group]) {
                group = groups_[group] = groups_[groups_[group]];
            }
        }
        std::erase_if(closed_, [&](std::uint32_t group) { return groups_[group] != group; });
        for (const std::uint32_t group : closed_) {
            spills_[group].pass = Rank::highest;
        }
    }

    FlowNetwork& network_;
    const Heights& elevation_m_;
    const CellWords& basins_;
    /// The group of each basin.
    std::vector<std::uint32_t> groups_;
    /// The groups that do not reach the outlet yet.
    std::vector<std::uint32_t> closed_;
    std::vector<Spill> spills_;
    /// A bit for each cell that may lie on the rim of a closed group.
    std::vector<std::uint64_t> rim_bits_;
};

} // namespace

std::vector<Cell> route_water(FlowNetwork& network, const Heights& elevation_m, CellWords& scratch,
                              ProgressSlice slice) {
    std::vector<Cell> pits = find_pits(network, elevation_m, scratch, slice.part(0, 0.25F));
    label_basins(network, scratch, slice.part(0.25F, 0.4F));
    BasinGroups groups(network, elevation_m, scratch, pits.size());
    for (float left = 0.6F; !groups.all_drain(); left /= 2) {
        groups.spill(slice.part(1 - left, 1 - left / 2));
    }
    return pits;
}

} // namespace hexplanet
