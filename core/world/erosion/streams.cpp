#include "world/erosion/streams.hpp"

#include "base/system/large_memory.hpp"
#include "world/water/basins.hpp"
#include "world/water/gathering.hpp"

#include <bit>

namespace hexplanet {
namespace {

// A size is a float's exponent and the first two bits of its fraction.
constexpr int dropped_bits = 21;
constexpr auto bits_of_one = std::bit_cast<std::uint32_t>(1.0F);

} // namespace

Streams::Streams(const Land& land, ProgressSlice slice)
    : network(land.grid), size{large_vector<std::uint8_t>(land.grid.size())},
      scratch{large_vector<std::uint32_t>(land.grid.size())} {
    route_water(network, land.root_height, scratch, slice.part(0, 0.6F));
    gather_area(network, scratch, slice.part(0.6F, 0.95F));
    for_each_run(land.grid, flow_run_length, slice.part(0.95F, 1), [&](CellRun run) {
        std::ranges::transform(
            std::span(&scratch[run.first], run.count), &size[run.first], [](std::uint32_t cells) {
                const auto area = static_cast<float>(std::max(static_cast<int>(cells), 1));
                return static_cast<std::uint8_t>(
                    (std::bit_cast<std::uint32_t>(area) - bits_of_one) >> dropped_bits);
            });
    });
}

float Streams::cells_drained(int size) {
    return std::bit_cast<float>(bits_of_one + (static_cast<std::uint32_t>(size) << dropped_bits));
}

} // namespace hexplanet
