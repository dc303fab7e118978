#include "world/planet/clashes.hpp"

#include "world/planet/traits.hpp"
#include "world/tiles/peak_tile.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hexplanet {
namespace {

constexpr double most_ocean_for_continents = 0.85;
/// These two keep several continents apart.
constexpr double least_ocean_for(int continents) {
    return (250 + 25 * continents) / 1000.;
}
int least_n_for(int continents, double ocean) {
    // The straits between them are a few cells wide, and must not take all the sea that there is.
    const double length = 1.9 * std::sqrt(continents - 1);
    return std::max(4 + continents, static_cast<int>(std::ceil(length / (ocean - 0.055 * length))));
}

constexpr double least_ocean_for_sunken_pentagons = 0.1;
constexpr int least_sea_cells_for_sunken_pentagons = 12 * 12;

constexpr double most_ocean_for_peaks = 0.95;
constexpr int least_n_for_peaks = 4;

bool has_given_land(const Recipe& recipe) {
    return has_measured_heights(recipe) || recipe.coast;
}

std::string given_land_clash(const Recipe& recipe, std::string_view wanted,
                             std::string_view setting) {
    if (has_coast_alone(recipe)) {
        return fmt::format(
            "{} cannot be made where a picture gives the coast; set {} to any, or do "
            "without the picture",
            wanted, setting);
    }
    return fmt::format("{} cannot be made on {} heights, which are measured; set {} to any, or {}",
                       wanted, recipe.heightmap ? "a heightmap's" : "the Earth's", setting,
                       recipe.heightmap ? "do without the heightmap" : "choose another preset");
}

std::optional<std::string> sunken_pentagons_clash(const Recipe& recipe, double ocean) {
    if (ocean < least_ocean_for_sunken_pentagons) {
        return fmt::format("pentagons in the sea need an ocean of at least {}; raise the ocean, or "
                           "set pentagons to any",
                           least_ocean_for_sunken_pentagons);
    }
    const auto has_room = [&](int n) {
        return ocean * static_cast<double>(Grid(n).size()) >= least_sea_cells_for_sunken_pentagons;
    };
    if (has_room(recipe.n)) {
        return std::nullopt;
    }
    int least_n = recipe.n;
    while (!has_room(least_n)) {
        ++least_n;
    }
    return fmt::format("pentagons in the sea need {} cells of sea; raise N to {}, raise the ocean, "
                       "or set pentagons to any",
                       least_sea_cells_for_sunken_pentagons, least_n);
}

std::optional<std::string> peaks_clash(const Recipe& recipe, const Traits& traits) {
    const auto needing = [](std::string_view need, std::string_view remedy) {
        return fmt::format("pentagons under mountains need {}; {}, or set pentagons to any", need,
                           remedy);
    };
    if (recipe.preset == Preset::blank) {
        return needing("relief, which the preset blank lacks", "choose another preset");
    }
    if (traits.mountains == 0) {
        return needing("mountains above 0", "raise the mountains");
    }
    if (traits.ocean > most_ocean_for_peaks) {
        return needing(fmt::format("an ocean of at most {}", most_ocean_for_peaks),
                       "lower the ocean");
    }
    if (recipe.n < least_n_for_peaks) {
        return needing(fmt::format("an N of at least {}", least_n_for_peaks), "raise N");
    }
    if (const TileSet& set = *tile_set_of(recipe); !peak_tile(set, traits.regions > 0)) {
        return needing(fmt::format("an impassable land tile, which '{}' lacks", set.file_name()),
                       "add one with \"cost\": null");
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> continents_clash(const Recipe& recipe) {
    if (!recipe.continents) {
        return std::nullopt;
    }
    if (has_given_land(recipe)) {
        return given_land_clash(recipe, "continents", "continents");
    }
    const int count = *recipe.continents;
    const double ocean = traits_of(recipe).ocean.value_or(0);
    if (ocean > most_ocean_for_continents) {
        return fmt::format("continents need an ocean of at most {}; lower the ocean, or set "
                           "continents to any",
                           most_ocean_for_continents);
    }
    if (count <= 1) {
        return std::nullopt;
    }
    if (ocean < least_ocean_for(count)) {
        return fmt::format("{} continents need an ocean of at least {} to keep them apart; raise "
                           "the ocean, or ask for fewer",
                           count, least_ocean_for(count));
    }
    // The gulfs over the pentagons take some of the sea.
    const double for_straits = ocean - (recipe.pentagons == Pentagons::sea ? 0.1 : 0);
    if (const int least_n = least_n_for(count, for_straits); recipe.n < least_n) {
        return fmt::format("{} continents need an N of at least {} with this much ocean{}; raise N "
                           "or the ocean, or ask for fewer",
                           count, least_n, for_straits < ocean ? " and pentagons in it" : "");
    }
    return std::nullopt;
}

std::optional<std::string> pentagons_clash(const Recipe& recipe) {
    if (recipe.pentagons == Pentagons::any) {
        return std::nullopt;
    }
    const bool in_sea = recipe.pentagons == Pentagons::sea;
    if (has_given_land(recipe)) {
        return given_land_clash(
            recipe, in_sea ? "pentagons in the sea" : "pentagons under mountains", "pentagons");
    }
    const Traits traits = traits_of(recipe);
    return in_sea ? sunken_pentagons_clash(recipe, traits.ocean.value_or(0))
                  : peaks_clash(recipe, traits);
}

std::optional<std::string> clash_in(const Recipe& recipe) {
    const std::optional<std::string> clash = continents_clash(recipe);
    return clash ? clash : pentagons_clash(recipe);
}

std::string cause_of_clash(const std::string& clash) {
    return clash.substr(0, clash.rfind("; "));
}

} // namespace hexplanet
