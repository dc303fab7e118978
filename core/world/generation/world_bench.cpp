// The cost of building planets, and what vector code and threads each contribute.
#include "grid/measuring.hpp"
#include "world/terrain/continents.hpp"

#include <hexplanet/parallel.hpp>

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace hexplanet {
namespace {

/// Returns whether one thread and all threads built the same planet; small ones only are compared.
bool time_planet(Preset preset, int n) {
    Recipe recipe;
    recipe.preset = preset;
    recipe.n = n;
    const auto time_into = [&](std::uint64_t& hash) {
        std::optional<Planet> planet;
        const double ms = milliseconds_of([&] { planet = generate(recipe); }, n > 256 ? 1 : 3);
        hash = planet_hash(planet.value());
        return ms;
    };
    std::uint64_t hash = 0;
    std::uint64_t one_thread_hash = 0;
    const double ms = time_into(hash);
    fmt::print("{:8}{:6}{:10.1f}{:12.1f}", preset_names()[static_cast<std::size_t>(preset)], n, ms,
               1e6 * ms / static_cast<double>(Grid(n).size()));
    if (n > 256) {
        fmt::print("\n");
        return true;
    }
    const ThreadLimit one(1);
    fmt::print("{:14.2f}x\n", time_into(one_thread_hash) / ms);
    return hash == one_thread_hash;
}

/// Returns whether every vector width gave the same heights.
bool time_lanes() {
    const Continents continents("bench", traits_of({}), Grid(256).cell_width_rad());
    const PointBatch points = centres_of(Grid(256), {Cell{0}, PointBatch::capacity});
    PointBatch::Values scalar;
    const double scalar_ms = milliseconds_of([&] { continents.heights(points, scalar, 1); }, 50);
    fmt::print("\nnoise at N = 256   ns a cell   over 1 lane\n");
    bool same = true;
    for (int lanes = 4; lanes <= native_lanes(); lanes *= 2) {
        PointBatch::Values heights;
        const double ms = milliseconds_of([&] { continents.heights(points, heights, lanes); }, 50);
        fmt::print("{:2} lanes{:20.1f}{:13.2f}x\n", lanes, 1e6 * ms / PointBatch::capacity,
                   scalar_ms / ms);
        same &= heights == scalar;
    }
    return same;
}

} // namespace
} // namespace hexplanet

int main() try {
    using hexplanet::Preset;
    fmt::print("preset       N        ms   ns a cell  over 1 thread\n");
    bool same = true;
    for (std::size_t preset = 0; preset < hexplanet::preset_names().size(); ++preset) {
        for (const int n : {256, 512, 1024, 2048}) {
            same &= hexplanet::time_planet(static_cast<Preset>(preset), n);
        }
    }
    same &= hexplanet::time_lanes();
    if (!same) {
        std::puts("FAILED: results depend on the threads or the vector width");
    }
    return same ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
