#include "world/planet/traits.hpp"

#include <hexplanet/world.hpp>

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <set>

namespace hexplanet {
namespace {

void add_heightmap_notes(const Planet& planet, std::vector<std::string>& notes) {
    if (const std::optional<double> asked = traits_of(planet.recipe).ocean) {
        const double reached = ocean_share(planet);
        if (std::abs(reached - *asked) > 0.01 + 1. / static_cast<double>(planet.grid.size())) {
            notes.push_back(fmt::format("the sea covers {:.0f}%, not {:.0f}%, since cells of equal "
                                        "height flood together",
                                        100 * reached, 100 * *asked));
        }
    }
    using Limits = std::numeric_limits<std::int16_t>;
    const auto [lowest_m, highest_m] = std::ranges::minmax(planet.elevation_m.values);
    if (lowest_m == Limits::min() || highest_m == Limits::max()) {
        notes.push_back(fmt::format("any heights beyond {} m and {} m are cut off there",
                                    Limits::min(), Limits::max()));
    }
}

} // namespace

std::vector<std::string> unmet_requests(const World& world) {
    const Planet& planet = world.planet();
    std::vector<std::string> notes;
    if (planet.recipe.heightmap && world.edits().empty()) {
        add_heightmap_notes(planet, notes);
    }
    std::set<std::string> missing;
    for (const auto& stroke : world.edits()) {
        if (stroke->has_tile() && !planet.tile_set->find(stroke->tile) &&
            missing.insert(stroke->tile).second) {
            notes.push_back(
                fmt::format("this tile set has no tile '{}', so what was painted with it "
                            "is kept but does not show",
                            stroke->tile));
        }
    }
    return notes;
}

} // namespace hexplanet
