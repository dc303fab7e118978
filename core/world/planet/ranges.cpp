#include "world/planet/ranges.hpp"

#include "world/planet/traits.hpp"

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

namespace hexplanet {

void validate_bounds(Bounds bounds) {
    // Pixels of less could not be told apart in floats.
    constexpr double least_deg = 1e-6;
    const auto [west, south, east, north] = bounds;
    if (!(south >= -90 && north - south >= least_deg && north <= 90 && std::abs(west) <= 540 &&
          bounds.width_deg() >= least_deg && bounds.width_deg() <= 360)) {
        throw std::invalid_argument(
            fmt::format("the bounds {},{},{},{} are no part of the globe; give west, south, east "
                        "and north in degrees, such as -25,34,45,72",
                        west, south, east, north));
    }
}

void validate_ranges(const Recipe& recipe) {
    if (recipe.n < 1 || recipe.n > Recipe::max_n) {
        throw std::invalid_argument(fmt::format(
            "N = {} is out of range; a planet takes N from 1 to {}", recipe.n, Recipe::max_n));
    }
    if (recipe.ocean && !(*recipe.ocean >= 0 && *recipe.ocean <= 1)) {
        throw std::invalid_argument(
            fmt::format("an ocean of {} is out of range; give a share from 0 to 1, such as 0.7",
                        *recipe.ocean));
    }
    for (const Knob& knob : knobs()) {
        const std::optional<double>& value = recipe.*knob.setting;
        if (value && !(*value >= knob.least && *value <= knob.most)) {
            throw std::invalid_argument(
                fmt::format("{} {} is out of range; give a value from {} to {}", knob.name, *value,
                            knob.least, knob.most));
        }
    }
    if (recipe.regions && (*recipe.regions < 1 || *recipe.regions > Recipe::max_regions)) {
        throw std::invalid_argument(fmt::format("{} regions are out of range; ask for 1 to {}",
                                                *recipe.regions, Recipe::max_regions));
    }
    if (recipe.continents &&
        (*recipe.continents < 1 || *recipe.continents > Recipe::max_continents)) {
        throw std::invalid_argument(fmt::format("{} continents are out of range; ask for 1 to {}",
                                                *recipe.continents, Recipe::max_continents));
    }
    if (const auto& range = recipe.height_range) {
        const double span_m = range->white_m - range->black_m;
        if (!std::isfinite(span_m) || span_m == 0) {
            throw std::invalid_argument(
                "the height range needs two different numbers of metres, such as -11000,9000");
        }
    }
    if (!std::isfinite(recipe.left_edge_deg) || !std::isfinite(recipe.colours_left_edge_deg)) {
        throw std::invalid_argument("the left edge needs a longitude in degrees, such as -180");
    }
    validate_bounds(recipe.bounds.value_or(Bounds()));
    validate_bounds(recipe.colours_bounds.value_or(Bounds()));
}

} // namespace hexplanet
