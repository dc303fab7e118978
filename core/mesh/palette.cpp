#include "mesh/palette.hpp"

#include "mesh/ramp.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

constexpr int ramp_reach_m = 8000;

constexpr ColourStop terrain_ramp[] = {
    {-6000, rgb(0x14335c)}, {-2500, rgb(0x1c4f82)}, {-400, rgb(0x2b7aa8)}, {0, rgb(0x55b0c4)},
    {1, rgb(0x9db868)},     {250, rgb(0x6ba34f)},   {900, rgb(0x4c8545)},  {1800, rgb(0x94895c)},
    {3200, rgb(0x8a7f78)},  {4600, rgb(0xeef2f5)}};

} // namespace

Palette::Palette(const Planet& planet) : planet_(&planet) {
    for (int elevation_m = -ramp_reach_m; elevation_m <= ramp_reach_m; ++elevation_m) {
        by_elevation_.push_back(colour_at(terrain_ramp, elevation_m));
    }
}

Texel Palette::texel(Cell cell) const {
    const int elevation_m =
        std::clamp<int>(planet_->elevation_m[cell], -ramp_reach_m, ramp_reach_m);
    return {by_elevation_[elevation_m + ramp_reach_m],
            static_cast<std::uint8_t>(planet_->is_water(cell) ? 255 : 0),
            static_cast<std::int16_t>(planet_->level_m(cell))};
}

void Palette::texels(Cell first, std::span<Texel> out) const {
    for (std::uint32_t k = 0; k < out.size(); ++k) {
        out[k] = texel(Cell{first.id + k});
    }
}

} // namespace hexplanet
