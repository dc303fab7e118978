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

/// A slider that ends on the value that it had, or on the preset's own, has set nothing.
template <class Trait>
void forget_if_unmoved(Recipe& reached, const Recipe& from, std::optional<double> Recipe::*setting,
                       Trait Traits::*trait) {
    for (const std::optional<double> earlier : {from.*setting, std::optional<double>()}) {
        Recipe unmoved = reached;
        unmoved.*setting = earlier;
        if (traits_of(unmoved).*trait == traits_of(reached).*trait) {
            reached = unmoved;
            return;
        }
    }
}

void note_reset(std::string_view setting, const std::string& cause, Messages& messages) {
    messages.add(Message::Kind::note, fmt::format("{} is back at \"any\": {}", setting, cause));
}

} // namespace

Recipe without_clashes(Recipe recipe, Messages& messages) {
    if (const std::optional<std::string> clash = continents_clash(recipe)) {
        note_reset("Continents", cause_of_clash(*clash), messages);
        recipe.continents.reset();
    }
    if (const std::optional<std::string> clash = pentagons_clash(recipe)) {
        note_reset("Pentagons", cause_of_clash(*clash), messages);
        recipe.pentagons = Pentagons::any;
    }
    return recipe;
}

Recipe switch_preset(const Recipe& recipe, Preset preset, Messages& messages) {
    const Recipe next = with_preset(recipe, preset);
    if (recipe.continents) {
        Recipe kept = next;
        kept.continents = recipe.continents;
        const std::optional<std::string> clash = continents_clash(kept);
        note_reset("Continents", clash ? cause_of_clash(*clash) : "a preset has its own", messages);
    }
    return without_clashes(next, messages);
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
    forget_if_unmoved(reached, from, &Recipe::ocean, &Traits::ocean);
    for (const Knob& knob : knobs()) {
        forget_if_unmoved(reached, from, knob.setting, knob.trait);
    }
    return reached;
}

} // namespace hexplanet
