// The cost of building planets, stage by stage, and what vector code and threads each contribute.
// With arguments, such as `earth 256 1024`, it times those planets alone.
#include "grid/measuring.hpp"
#include "vectors/processor.hpp"
#include "world/generation/stages.hpp"

#include <hexplanet/parallel.hpp>

#include <fmt/core.h>

#include <ctime>

namespace hexplanet {
namespace {

constexpr int avx2_lanes = 8;

/// The least of some runs.
struct Cost {
    double wall_ms = std::numeric_limits<double>::infinity();
    double processor_ms = wall_ms;

    void measure(const auto& work) {
        const std::clock_t start = std::clock();
        wall_ms = std::min(wall_ms, milliseconds_of(work));
        const auto ticks = static_cast<double>(std::clock() - start);
        processor_ms = std::min(processor_ms, 1e3 * ticks / CLOCKS_PER_SEC);
    }
};

int runs_for(const Recipe& recipe) {
    return std::clamp(2048 / recipe.n, 1, 8);
}

Recipe recipe_of(std::size_t preset, int n) {
    Recipe recipe;
    recipe.preset = static_cast<Preset>(preset);
    recipe.n = n;
    return recipe;
}

void print_heading() {
    fmt::print("ns a cell with {} lanes, of wall time (and of the processor's)\n{:13}",
               native_lanes(), "preset      N");
    for (const char* name : {"all", "terrain", "climate", "water", "regions", "tiles", "colours"}) {
        fmt::print("{:>14}", name);
    }
    fmt::print("\n");
}

void time_stages(std::size_t preset, int n) {
    const Recipe recipe = recipe_of(preset, n);
    Cost all;
    std::array<Cost, stage_count> stages;
    Progress progress;
    for (int run = 0; run < runs_for(recipe); ++run) {
        Planet planet{recipe, Grid(n)};
        all.measure([&] {
            for (std::size_t k = 0; k < stage_count; ++k) {
                stages[k].measure(
                    [&] { run_stage(static_cast<Stage>(k), recipe, planet, {progress}); });
            }
        });
    }
    const auto print = [scale = 1e6 / static_cast<double>(Grid(n).size())](const Cost& cost) {
        fmt::print("{:7.1f} {:>6}", scale * cost.wall_ms,
                   fmt::format("({:.1f})", scale * cost.processor_ms));
    };
    fmt::print("{:8}{:5}", preset_names()[preset], n);
    print(all);
    std::ranges::for_each(stages, print);
    fmt::print("\n");
}

/// Returns whether every vector width, and one thread, built the same planet.
bool time_lanes_and_threads() {
    const Recipe recipe = recipe_of(0, 512);
    const std::uint64_t usual = planet_hash(generate(recipe));
    bool same = true;
    const auto time = [&](const char* threads) {
        std::optional<Planet> planet;
        const double ms = milliseconds_of([&] { planet = generate(recipe); }, runs_for(recipe));
        same &= planet_hash(planet.value()) == usual;
        fmt::print("{:2} lanes, {:12}{:10.1f}\n", native_lanes(), threads,
                   1e6 * ms / static_cast<double>(Grid(recipe.n).size()));
    };
    fmt::print("\nterra at N = {}        ns a cell\n", recipe.n);
    for (int lanes = 4; lanes <= native_lanes(); lanes *= 2) {
        const LaneLimit limit(lanes);
        time("all threads");
    }
    const ThreadLimit one(1);
    time("one thread");
    return same;
}

int run(std::span<char* const> arguments) {
    const auto presets = preset_names();
    {
        const LaneLimit limit(avx2_lanes);
        print_heading();
        for (std::size_t preset = 0; preset < presets.size(); ++preset) {
            if (arguments.empty()) {
                time_stages(preset, 256);
                time_stages(preset, 2048);
            } else if (presets[preset] == arguments[0]) {
                for (const char* n : arguments.subspan(1)) {
                    time_stages(preset, std::stoi(n));
                }
            }
        }
    }
    if (arguments.empty() && !time_lanes_and_threads()) {
        std::puts("FAILED: results depend on the threads or the vector width");
        return 1;
    }
    return 0;
}

} // namespace
} // namespace hexplanet

int main(int argc, char** argv) try {
    return hexplanet::run(std::span(argv, argc).subspan(1));
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
