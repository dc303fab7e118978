// What erosion works on: heights, and the nature of the rock, on one grid of a series.
#pragma once

#include "base/system/large_memory.hpp"
#include "base/threads/point_batch.hpp"

#include <hexplanet/planet.hpp>

#include <algorithm>
#include <cmath>

namespace hexplanet {

/// Erosion keeps heights as root heights: this many times the square root of the metres, negative
/// at sea. Sixteen bits then tell plains apart by centimetres, and blending keeps coasts in place.
constexpr float root_height_scale = 256;

constexpr double metres_of_root(int root_height) {
    const double root = root_height / root_height_scale;
    return root > 0 ? root * root : -root * root;
}

/// Land stays land, however low.
inline std::int16_t root_of(float height_m) {
    const float root = root_height_scale * std::sqrt(std::abs(height_m));
    return static_cast<std::int16_t>(
        lanes::round(std::clamp(height_m > 0 ? root + 1 : -root, -32767.0F, 32767.0F)));
}

/// The land's kernels are long, and a build for one lane would serve no processor.
constexpr LaneCounts vectors_only{.fewest = 4};

/// Each from 0 to 255.
struct Rock {
    /// How steep it stands: how deep valleys cut between its ridges.
    std::uint8_t relief = 0;
    /// How hard the ice ages scoured it.
    std::uint8_t ice = 0;
    /// How far it sinks once rivers have shaped it, which leaves lakes and fjords.
    std::uint8_t sinking = 0;
    /// How far it is hard, level beds, which wear into tables and scarps.
    std::uint8_t beds = 0;
};

struct Land {
    Grid grid;
    CellArray<std::int16_t> root_height;
    CellArray<Rock> rock;
    CellArray<std::uint8_t> plate;

    explicit Land(const Grid& cells)
        : grid(cells), root_height{large_vector<std::int16_t>(cells.size())},
          rock{large_vector<Rock>(cells.size())}, plate{large_vector<std::uint8_t>(cells.size())} {}
};

/// The same for a batch of points, as kernels write it.
struct LandBatch {
    std::array<std::int16_t, PointBatch::capacity> root_height;
    std::array<Rock, PointBatch::capacity> rock;
    std::array<std::uint8_t, PointBatch::capacity> plate;

    void copy_to(Land& land, CellRun run) const {
        std::copy_n(root_height.begin(), run.count, &land.root_height[run.first]);
        std::copy_n(rock.begin(), run.count, &land.rock[run.first]);
        std::copy_n(plate.begin(), run.count, &land.plate[run.first]);
    }
};

/// One point's land in each lane.
template <class L>
struct LandLanes {
    using Float = typename L::Float;

    Float root_height{}, relief{}, ice{}, sinking{}, beds{}, plate{};

    /// The rock's four must lie between 0 and 255.
    HEXPLANET_KERNEL void store(LandBatch& batch, std::size_t i) const {
        // Away from zero, so that the lowest land stays land.
        const Float height = root_height > 0.0F ? root_height + 0.999F : root_height;
        put<std::int16_t>(L::truncate(lanes::max<Float>(
                              lanes::min<Float>(height, Float{} + 32767.0F), Float{} - 32767.0F)),
                          &batch.root_height[i]);
        put<std::uint32_t>(byte(relief) | byte(ice) << 8 | byte(sinking) << 16 | byte(beds) << 24,
                           &batch.rock[i]);
        put<std::uint8_t>(byte(plate), &batch.plate[i]);
    }

private:
    HEXPLANET_KERNEL static typename L::Bits byte(Float value) { return L::truncate(value + 0.5F); }

    template <class Number>
    HEXPLANET_KERNEL static void put(typename L::Bits values, void* to) {
        const auto narrow = __builtin_convertvector(values, lanes::Vector<Number, L::count>);
        std::memcpy(to, &narrow, sizeof narrow);
    }
};

} // namespace hexplanet
