#include "world/tectonics/continents.hpp"

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

/// The land masses' octaves. Fragmentation moves strength from the widest to the narrowest.
std::vector<Octave> mass_octaves(std::string_view seed, float fragmentation) {
    std::vector<Octave> octaves =
        make_octaves(seed, {"masses", 1.5F, 0.5F + 1.3F * fragmentation * fragmentation, 3}, 0);
    float power = 0;
    for (const Octave& octave : octaves) {
        power += octave.amplitude * octave.amplitude;
    }
    for (Octave& octave : octaves) {
        octave.amplitude /= std::sqrt(power);
    }
    return octaves;
}

} // namespace

Continents::Continents(std::string_view seed, const Traits& traits)
    : plates(seed, static_cast<float>(traits.fragmentation)),
      warp(make_warp(seed, {"plate warp", 1.7F, 0.45F, 3})),
      masses(mass_octaves(seed, static_cast<float>(traits.fragmentation))),
      fraying(make_octaves(seed, {"fraying", 9.0F, 0.5F, 2}, 0)),
      provinces(make_octaves(seed, {"provinces", 3.1F, 1, 1}, 0)),
      detail(make_octaves(seed, {"detail", 7.0F, 0.6F, 5}, 0)),
      plate_share(static_cast<float>(0.45 - 0.4 * traits.fragmentation)) {}

} // namespace hexplanet
