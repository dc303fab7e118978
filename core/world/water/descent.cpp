#include "world/water/descent.hpp"

#include "vectors/kernel.hpp"
#include "world/water/shortlist.hpp"

namespace hexplanet {
namespace {

/// A cell's lie is a word: a bit for each edge to a lower neighbour, and then the edge to take.
constexpr int lower_edge_bits = 6;

/// Chooses the way down for as many cells with consecutive ids as `L` has lanes.
template <class L>
class Descent {
public:
    using Bits = typename L::Bits;
    using Int = typename L::Int;

    HEXPLANET_KERNEL Descent(const Heights& elevation_m, Cell first)
        : elevation_m_(elevation_m), first_(first), from_m_(heights_m(first)),
          height_(bumpy_height((Bits)from_m_, ids(first))), dice_(scramble(ids(first))) {}

    HEXPLANET_KERNEL bool is_all_sea() const { return lanes::all(from_m_ <= 0); }

    /// Always taking the steepest would comb smooth slopes into lines along the lattice, so each
    /// drop is weighted at random.
    HEXPLANET_KERNEL void consider(int edge, Cell neighbour) {
        constexpr int sea_drop_m = 1 << 19;
        const Int to_m = heights_m(neighbour);
        const Bits height = bumpy_height((Bits)to_m, ids(neighbour));
        const auto is_lower = (Bits)(neighbour < first_ ? height <= height_ : height < height_);
        const auto drop_m = (Bits)(to_m <= 0 ? Int{} + sea_drop_m : from_m_ - to_m);
        const Bits weight = 4 + (dice_ >> (2 + 5 * edge) & 31);
        best_ = lanes::max<Bits>(best_, ((2 * drop_m + 1) * weight << 3 | edge) & is_lower);
        lower_edges_ |= is_lower & (1U << edge);
    }

    HEXPLANET_KERNEL void store_lies(std::uint32_t* out) const {
        const Bits lies = (best_ & 7) << lower_edge_bits | lower_edges_;
        std::memcpy(out, &lies, sizeof lies);
    }

private:
    HEXPLANET_KERNEL static Bits ids(Cell first) {
        return first.id + lanes::from<Bits>([](std::uint32_t lane) { return lane; });
    }
    HEXPLANET_KERNEL Int heights_m(Cell first) const {
        const std::int16_t* const from = &elevation_m_[first];
        return lanes::from<Int>([&](int lane) HEXPLANET_INLINE { return int{from[lane]}; });
    }

    const Heights& elevation_m_;
    Cell first_;
    Int from_m_;
    Bits height_;
    Bits dice_;
    Bits best_{};
    Bits lower_edges_{};
};

/// Of the land cells of a run.
std::vector<std::uint32_t> find_lies(const FlowNetwork& network, const Heights& elevation_m,
                                     CellRun run) {
    std::vector<std::uint32_t> lies(run.count);
    const auto find_one = [&](Cell cell) {
        Descent<Lanes<1>> descent(elevation_m, cell);
        if (!descent.is_all_sea()) {
            network.for_each_neighbour(
                cell, [&](int edge, Cell neighbour) { descent.consider(edge, neighbour); });
            descent.store_lies(&lies[cell.id - run.first.id]);
        }
    };
    CellRun left = network.steppable(run);
    run_kernel<LaneCounts{.fewest = 4}>([&]<class L>(L) HEXPLANET_INLINE {
        for (; left.count >= L::count; left.first.id += L::count, left.count -= L::count) {
            Descent<L> descent(elevation_m, left.first);
            if (descent.is_all_sea()) {
                continue;
            }
#pragma GCC unroll 6
            for (int edge = 0; edge < 6; ++edge) {
                descent.consider(edge, Cell{left.first.id + network.steps()[edge]});
            }
            descent.store_lies(&lies[left.first.id - run.first.id]);
        }
    });
    left.for_each(find_one);
    network.for_each_border_cell(run, find_one);
    return lies;
}

} // namespace

Landmarks descend(FlowNetwork& network, const Heights& elevation_m, CellRun run) {
    const std::vector<std::uint32_t> lies = find_lies(network, elevation_m, run);
    Shortlist<Cell> pits(run.count);
    Shortlist<Saddle> saddles(run.count);
    bool has_sea = false;
    run.for_each([&](Cell cell) {
        if (elevation_m[cell] <= 0) {
            has_sea = true;
            return;
        }
        const std::uint32_t lie = lies[cell.id - run.first.id];
        const std::uint32_t lower = lie % (1 << lower_edge_bits);
        // A pentagon may seem to have a side too many, which does no harm.
        const std::uint32_t sides = lower & ~(lower << 1 | lower >> 5);
        network.link_across(cell, static_cast<int>(lie >> lower_edge_bits) - (lower == 0 ? 1 : 0));
        pits.add_if(lower == 0, cell);
        saddles.add_if((sides & (sides - 1)) != 0, {cell, sides});
    });
    return {pits.to_vector(), saddles.to_vector(), has_sea};
}

} // namespace hexplanet
