#include "viewer/recipe_limits.hpp"

#include "world/planet/clashes.hpp"
#include "world/planet/traits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

/// The next multiple of 1 / `steps_per_unit` on the way, or the end.
double step_towards(double from, double to, double steps_per_unit) {
    const double steps = std::round(from * steps_per_unit);
    return to > from ? std::min(to, (steps + 1) / steps_per_unit)
                     : std::max(to, (steps - 1) / steps_per_unit);
}

/// One step back from `to`, in a setting that has limits. Where there is none left, all the way.
Recipe step_back(Recipe to, const Recipe& from) {
    const Traits start = traits_of(from);
    const Traits end = traits_of(to);
    if (to.n != from.n) {
        to.n += to.n < from.n ? 1 : -1;
    } else if (end.continents > start.continents + 1) {
        to.continents = end.continents - 1;
    } else if (start.ocean && end.ocean && start.ocean != end.ocean) {
        to.ocean = step_towards(*end.ocean, *start.ocean, 200);
    } else if (start.mountains != end.mountains) {
        to.mountains = step_towards(end.mountains, start.mountains, 50);
    } else {
        return from;
    }
    return to;
}

} // namespace

Recipe without_clashes(Recipe recipe, Messages& messages) {
    const auto note = [&](std::string_view setting, const std::string& clash) {
        messages.add(Message::Kind::note,
                     fmt::format("{} is back at \"any\": {}", setting, cause_of_clash(clash)));
    };
    if (const std::optional<std::string> clash = continents_clash(recipe)) {
        note("Continents", *clash);
        recipe.continents.reset();
    }
    if (const std::optional<std::string> clash = pentagons_clash(recipe)) {
        note("Pentagons", *clash);
        recipe.pentagons = Pentagons::any;
    }
    return recipe;
}

Recipe slide_towards(const Recipe& from, const Recipe& to, Messages& messages) {
    Recipe reached = to;
    std::optional<std::string> limit;
    while (reached != from && clash_in(reached)) {
        limit = clash_in(reached);
        reached = step_back(reached, from);
    }
    if (limit) {
        messages.add(Message::Kind::note, *limit);
    }
    return reached;
}

} // namespace hexplanet
