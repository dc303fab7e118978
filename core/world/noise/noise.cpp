#include "world/noise/noise.hpp"

#include <fmt/core.h>
#include <xxhash.h>

namespace hexplanet {

std::vector<Octave> make_octaves(std::string_view seed, const Spectrum& spectrum,
                                 double cell_width_rad) {
    std::vector<Octave> octaves;
    float frequency = spectrum.frequency;
    float amplitude = 1;
    do {
        const std::string key = fmt::format("{}/{}/{}", spectrum.name, octaves.size(), seed);
        const std::uint64_t hash = XXH64(key.data(), key.size(), 0);
        const auto offset = [&](int shift) {
            return 2 * frequency + static_cast<float>((hash >> shift) & 1023U) / 1024;
        };
        octaves.push_back({frequency,
                           amplitude,
                           {offset(32), offset(42), offset(52)},
                           static_cast<std::uint32_t>(hash)});
        frequency *= 2.03F;
        amplitude *= spectrum.gain;
    } while (std::ssize(octaves) < spectrum.most_octaves && frequency * cell_width_rad < 0.75);
    return octaves;
}

Warp make_warp(std::string_view seed, const Spectrum& spectrum) {
    const auto along = [&](char axis) {
        return make_octaves(fmt::format("{}/{}", axis, seed), spectrum, 0);
    };
    return {along('x'), along('y'), along('z')};
}

} // namespace hexplanet
