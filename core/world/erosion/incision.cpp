// The stream-power law has a steady state in which a stream's slope falls with a power of the area
// that it drains (Cordonnier and others, 2016). One walk upstream from the sea gives its heights.
#include "world/erosion/incision.hpp"

#include <cmath>

namespace hexplanet {
namespace {

/// Root heights for each unit of Rock::sinking.
constexpr int sinking_scale = 24;

/// Inland, ground sinks no lower, so that the sea may still rise a little without reaching it.
constexpr int lowest_hollow = 900;

/// A word holds a cell's new root height, and this flag where the sea will reach it as it sinks.
constexpr std::uint32_t drowned = 1U << 16;

/// What a stream of one size does.
struct Stream {
    /// For each unit of relief.
    float steady_rise = 0;
    float least_rise = 0;
    /// The share of the rock's relief that it leaves for finer grids, in 256ths.
    int relief_left = 0;
    /// Glaciers follow the streams, and dig deeper than water can. In 256ths of the rock's ice.
    int scour = 0;
};

class Incision {
public:
    Incision(Land& land, const Streams& streams, const Wear& wear)
        : land_(land), streams_(streams), cut_(0.09F * wear.steepness), memory_(wear.memory) {
        for (int size = 0; size < Streams::size_count; ++size) {
            // The area to the power of -3/8, by square roots, which are exact on every machine.
            const float eighth = std::sqrt(std::sqrt(std::sqrt(Streams::cells_drained(size))));
            const float slope = 1 / (eighth * eighth * eighth);
            const auto real_size = static_cast<float>(size);
            by_size_[size] = {
                wear.steepness * slope, 1 + 12 * slope,
                static_cast<int>(256 *
                                 std::clamp(1 - (real_size - wear.flooding_size) / 16, 0.1F, 1.0F)),
                static_cast<int>(30 * std::clamp((real_size - 6) / 8, -0.3F, 1.0F))};
        }
    }

    /// A cell's word, from that of the cell that it drains into.
    std::uint32_t operator()(Cell cell, std::uint32_t downstream) const {
        const Stream& stream = by_size_[streams_.size[cell]];
        const float relief = land_.rock[cell].relief;
        const auto below = static_cast<float>(static_cast<int>(downstream % drowned));
        const float steady = relief * stream.steady_rise;
        const float old = float(land_.root_height[cell]) - relief * cut_ - below;
        const float rise = std::max(stream.least_rise, steady + memory_ * (old - steady));
        const int height = static_cast<int>(std::min(below + rise, 32767.0F));
        const bool is_drowned = downstream >= drowned && height <= sinking_scale * sinking(cell);
        return height + (is_drowned ? drowned : 0);
    }

    void pass_on(Cell cell, std::uint32_t word) const {
        constexpr int steepest_plain = 100;
        Rock& rock = land_.rock[cell];
        land_.root_height[cell] = static_cast<std::int16_t>(word % drowned);
        rock.sinking = static_cast<std::uint8_t>(sinking(cell));
        if (rock.relief < steepest_plain) {
            rock.relief = static_cast<std::uint8_t>(
                rock.relief * by_size_[streams_.size[cell]].relief_left >> 8);
        }
    }

    void finish(Cell cell, std::uint32_t word) const {
        const int worn = stepped(static_cast<int>(word % drowned), land_.rock[cell].beds);
        const int sunk = worn - sinking_scale * sinking(cell);
        land_.root_height[cell] = static_cast<std::int16_t>(
            word >= drowned
                ? std::min(sunk, 0)
                : std::clamp(sunk, std::clamp(worn, 1, lowest_hollow + worn / 16), 32767));
    }

private:
    int sinking(Cell cell) const {
        const Rock rock = land_.rock[cell];
        const int scoured =
            by_size_[streams_.size[cell]].scour * rock.ice * (20 + rock.relief) >> 15;
        return std::clamp(rock.sinking + scoured, 0, 255);
    }

    /// Draws a height towards the top of the nearest hard bed. Higher stays higher.
    static int stepped(int height, int beds) {
        constexpr int bed = 2048;
        const int into_bed = height % bed;
        const int on_scarp = std::clamp(4 * into_bed - 3 * bed / 2, 0, bed);
        return height + (on_scarp - into_bed) * beds / 300;
    }

    Land& land_;
    const Streams& streams_;
    std::array<Stream, Streams::size_count> by_size_;
    /// How far the old heights sink for each unit of relief, to make room for new ridges.
    float cut_;
    float memory_;
};

} // namespace

void incise(Land& land, Streams& streams, const Wear& wear, Pass pass, ProgressSlice slice) {
    const FlowNetwork& network = streams.network;
    CellWords& words = streams.scratch;
    for_each_flow_cell(land.grid, slice.part(0, 0.1F), [&](Cell cell) {
        const int height = land.root_height[cell];
        words[cell] = network.drains(cell) ? unknown_word : height > 0 ? height : drowned;
    });
    const Incision incision(land, streams, wear);
    for_each_run(land.grid, flow_run_length, slice.part(0.1F, 0.8F), [&](CellRun run) {
        std::vector<Cell> way;
        for (Cell cell = run.first; cell.id < run.first.id + run.count; ++cell.id) {
            inherit_from_downstream(network, words, cell, way, std::cref(incision));
        }
    });
    for_each_flow_cell(land.grid, slice.part(0.8F, 1), [&](Cell cell) {
        if (land.root_height[cell] > 0) {
            pass == Pass::last ? incision.finish(cell, words[cell])
                               : incision.pass_on(cell, words[cell]);
        }
    });
}

} // namespace hexplanet
