// Water first runs downhill into pits. Their basins then spill into each other over their lowest
// passes, all at once and round after round, as in Borůvka's minimum spanning tree.
#include "world/water/basins.hpp"

#include "world/water/descent.hpp"
#include "world/water/shortlist.hpp"

#include <tbb/parallel_for.h>

#include <numeric>
#include <utility>

namespace hexplanet {
namespace {

/// The basin of the sea, or of a dry planet's lowest cell. Pit k has basin k + 1.
constexpr std::uint32_t outlet_basin = 0;

/// Calls `work(band, its index)` on all threads.
template <class Work>
void for_each_band(const Grid& grid, ProgressSlice slice, Work work) {
    for_each_run(grid, band_length(grid), slice,
                 [&](CellRun band) { work(band, band.first.id / band_length(grid)); });
}

std::vector<Landmarks> descend_bands(FlowNetwork& network, const Heights& elevation_m,
                                     ProgressSlice slice) {
    const Grid& grid = network.grid();
    std::vector<Landmarks> bands((grid.size() - 1) / band_length(grid) + 1);
    for_each_band(grid, slice, [&](CellRun band, std::size_t k) {
        bands[k] = descend(network, elevation_m, band);
    });
    return bands;
}

/// All but a dry planet's lowest, which is the outlet.
std::vector<Cell> take_pits(std::vector<Landmarks>& bands, const Heights& elevation_m) {
    std::vector<Cell> pits;
    for (Landmarks& band : bands) {
        const std::vector<Cell> some = std::move(band.pits);
        pits.insert(pits.end(), some.begin(), some.end());
    }
    pits.shrink_to_fit();
    if (std::ranges::none_of(bands, &Landmarks::has_sea)) {
        pits.erase(std::ranges::min_element(pits, {},
                                            [&](Cell pit) { return rank_of(elevation_m, pit); }));
    }
    return pits;
}

// Until a cell's basin is known, its word refers to a cell further down.
constexpr std::uint32_t reference_flag = 1U << 31;

std::uint32_t reference_to(Cell cell) {
    return cell.id ^ reference_flag;
}
/// No cell of the grid, if the word is a basin.
Cell referred_cell(std::uint32_t word) {
    return Cell{word ^ reference_flag};
}

/// Leaves each word of a band as a basin, or as a reference to another band.
void label_within(const FlowNetwork& network, std::span<const Cell> pits, CellWords& basins,
                  CellRun band) {
    std::fill_n(&basins[band.first], band.count, outlet_basin);
    for (auto pit = std::ranges::lower_bound(pits, band.first);
         pit != pits.end() && band.contains(*pit); ++pit) {
        basins[*pit] = static_cast<std::uint32_t>(pit - pits.begin() + 1);
    }
    Shortlist<Cell> open(band.count);
    band.for_each([&](Cell cell) {
        if (network.drains(cell)) {
            const Cell next = network.next(cell);
            basins[cell] = reference_to(next);
            open.add_if(band.contains(next), cell);
        }
    });
    // Each round at least doubles the reach of every reference.
    while (open.size() > 0) {
        open.keep_if([&](Cell cell) {
            basins[cell] = basins[referred_cell(basins[cell])];
            return band.contains(referred_cell(basins[cell]));
        });
    }
}

/// Threads may do so at once: where their ways meet, they write the same basin.
void follow_references(CellWords& basins, Cell cell) {
    const auto word_of = [&](Cell at) { return std::atomic_ref(basins[at]); };
    const std::uint32_t first = word_of(cell).load(std::memory_order_relaxed);
    if (first < reference_flag) {
        return;
    }
    std::uint32_t basin = first;
    while (basin >= reference_flag) {
        basin = word_of(referred_cell(basin)).load(std::memory_order_relaxed);
    }
    word_of(cell).store(basin, std::memory_order_relaxed);
    word_of(referred_cell(first)).store(basin, std::memory_order_relaxed);
}

void label_basins(const FlowNetwork& network, std::span<const Cell> pits, CellWords& basins,
                  ProgressSlice slice) {
    for_each_band(network.grid(), slice.part(0, 0.8F),
                  [&](CellRun band, std::size_t) { label_within(network, pits, basins, band); });
    for_each_flow_cell(network.grid(), slice.part(0.8F, 1),
                       [&](Cell cell) { follow_references(basins, cell); });
}

/// A saddle, its own group of basins, and the group on one of its sides.
struct Pass {
    Cell cell;
    std::uint32_t group = 0;
    std::uint32_t other_group = 0;
};

std::vector<Pass> passes_at(const FlowNetwork& network, const CellWords& basins,
                            std::span<const Saddle> saddles) {
    constexpr std::size_t most_sides = 3;
    Shortlist<Pass> passes(most_sides * saddles.size());
    for (const Saddle& saddle : saddles) {
        const std::uint32_t own = basins[saddle.cell];
        network.for_each_neighbour(saddle.cell, [&](int edge, Cell neighbour) {
            const bool parts_basins = basins[neighbour] != own;
            passes.add_if((saddle.sides >> edge & int{parts_basins}) != 0,
                          {saddle.cell, own, basins[neighbour]});
        });
    }
    return passes.to_vector();
}

/// Groups of basins that drain as one tree. Each goes by the number of one of its basins.
class BasinGroups {
public:
    /// `passes` are by band.
    BasinGroups(FlowNetwork& network, const Heights& elevation_m, const CellWords& basins,
                std::size_t pit_count, std::vector<std::vector<Pass>> passes)
        : network_(network), elevation_m_(elevation_m), basins_(basins), groups_(pit_count + 1),
          closed_(pit_count), spills_(pit_count + 1, Spill{Rank::highest}),
          passes_(std::move(passes)) {
        std::iota(groups_.begin(), groups_.end(), 0);
        std::iota(closed_.begin(), closed_.end(), 1);
        spills_[outlet_basin].pass = Rank{0}; // It takes no offers.
    }

    bool all_drain() const { return closed_.empty(); }

    /// Joins each closed group to the one beyond its lowest pass, and so at least halves them.
    void spill(ProgressSlice slice) {
        for_each_band(network_.grid(), slice,
                      [&](CellRun, std::size_t k) { offer_passes(passes_[k]); });
        for_each_closed(slice, [&](std::size_t k) { choose_crossing(closed_[k]); });
        std::vector<std::uint32_t> receivers(closed_.size());
        for_each_closed(slice, [&](std::size_t k) {
            receivers[k] = receiver_of(closed_[k]);
            if (receivers[k] != closed_[k]) {
                const auto [from, to] = spills_[closed_[k]].crossing;
                network_.divert(from, to);
            }
        });
        merge(receivers);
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

    /// Calls `work` with each index into closed_.
    template <class Work>
    void for_each_closed(ProgressSlice slice, Work work) {
        tbb::parallel_for(tbb::blocked_range<std::size_t>(0, closed_.size(), 256), [&](auto range) {
            for (std::size_t k = range.begin(); k < range.end(); ++k) {
                slice.progress.check();
                work(k);
            }
        });
    }

    /// Also drops those that the last round left inside a group.
    void offer_passes(std::vector<Pass>& passes) {
        std::size_t kept = 0;
        for (const Pass pass : passes) {
            passes[kept] = {pass.cell, groups_[pass.group], groups_[pass.other_group]};
            kept += passes[kept].group != passes[kept].other_group ? 1 : 0;
        }
        passes.resize(kept);
        for (const Pass& pass : passes) {
            const Rank rank = rank_of(elevation_m_, pass.cell);
            offer(pass.group, rank);
            offer(pass.other_group, rank);
        }
    }

    void offer(std::uint32_t group, Rank pass) {
        const std::atomic_ref lowest(spills_[group].pass);
        Rank known = lowest.load(std::memory_order_relaxed);
        while (pass < known &&
               !lowest.compare_exchange_weak(known, pass, std::memory_order_relaxed)) {
        }
    }

    /// It joins the pass to its lowest neighbour on the other side of the group's rim.
    void choose_crossing(std::uint32_t group) {
        const Cell pass = cell_of(spills_[group].pass);
        const bool is_inside = group_of(pass) == group;
        std::uint64_t lowest = ~std::uint64_t{0};
        network_.for_each_neighbour(pass, [&](int, Cell neighbour) {
            const auto rank = static_cast<std::uint64_t>(rank_of(elevation_m_, neighbour));
            const bool is_same_side = (group_of(neighbour) == group) == is_inside;
            lowest = std::min(lowest, rank | -std::uint64_t{is_same_side});
        });
        const Cell across = cell_of(Rank{lowest});
        spills_[group].crossing = is_inside ? Crossing{pass, across} : Crossing{across, pass};
    }

    /// Of two groups that spill into each other, the first stays closed. No longer loop can form:
    /// all of its crossings would have the same pass.
    std::uint32_t receiver_of(std::uint32_t group) const {
        const std::uint32_t other = group_of(spills_[group].crossing.to);
        return group < other && group_of(spills_[other].crossing.to) == group ? group : other;
    }

    void merge(std::span<const std::uint32_t> receivers) {
        for (std::size_t k = 0; k < closed_.size(); ++k) {
            groups_[closed_[k]] = receivers[k];
        }
        for (const std::uint32_t merged : closed_) {
            std::uint32_t& group = groups_[merged];
            while (group != groups_[group]) {
                group = groups_[group] = groups_[groups_[group]];
            }
        }
        for (std::uint32_t& group : groups_) {
            group = groups_[group];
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
    std::vector<std::vector<Pass>> passes_;
};

} // namespace

std::vector<Cell> route_water(FlowNetwork& network, const Heights& elevation_m, CellWords& scratch,
                              ProgressSlice slice) {
    std::vector<Landmarks> bands = descend_bands(network, elevation_m, slice.part(0, 0.3F));
    std::vector<Cell> pits = take_pits(bands, elevation_m);
    label_basins(network, pits, scratch, slice.part(0.3F, 0.6F));
    std::vector<std::vector<Pass>> passes(bands.size());
    for_each_band(network.grid(), slice.part(0.6F, 0.7F), [&](CellRun, std::size_t k) {
        passes[k] = passes_at(network, scratch, std::exchange(bands[k].saddles, {}));
    });
    BasinGroups groups(network, elevation_m, scratch, pits.size(), std::move(passes));
    for (float left = 0.3F; !groups.all_drain(); left /= 2) {
        groups.spill(slice.part(1 - left, 1 - left / 2));
    }
    return pits;
}

} // namespace hexplanet
