// What a brush dab and its undo cost, up to the surface being ready to draw, as N grows.
#include "viewer/document.hpp"

#include <fmt/core.h>

#include <chrono>

int main() try {
    using namespace hexplanet;
    using Clock = std::chrono::steady_clock;
    constexpr int dabs = 200;
    fmt::print("microseconds for a dab of radius 5\n{:>6}{:>10}{:>10}\n", "N", "paint", "undo");
    for (const int n : {32, 256, 2048}) {
        Recipe recipe;
        recipe.n = n;
        Progress progress;
        Document document(build_model({recipe, {}}, progress), {}, {}, [] {});
        const Planet& planet = document.world().planet();
        const std::uint64_t hash = planet_hash(planet);
        const Clock::time_point start = Clock::now();
        for (std::uint64_t k = 0; k < dabs; ++k) {
            document.begin_stroke({Brush::Kind::raise, "", 500});
            document.dab(planet.grid.disk(Cell{k * 2654435761 % planet.grid.size()}, 5));
            document.end_stroke();
        }
        const Clock::time_point painted = Clock::now();
        for (int k = 0; k < dabs; ++k) {
            document.undo();
        }
        const std::chrono::duration<double, std::micro> undoing = Clock::now() - painted;
        const std::chrono::duration<double, std::micro> painting = painted - start;
        fmt::print("{:>6}{:>10.0f}{:>10.0f}\n", n, painting.count() / dabs, undoing.count() / dabs);
        if (planet_hash(planet) != hash) {
            throw std::runtime_error("FAILED: undoing did not restore the planet");
        }
    }
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
