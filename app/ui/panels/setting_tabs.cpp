#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"
#include "world/planet/clashes.hpp"
#include "world/planet/idle_settings.hpp"

#include <cmath>

namespace hexplanet {
namespace {

/// As a sentence. Its remedy speaks to someone who has already made the choice.
std::optional<std::string> cause(const std::optional<std::string>& clash) {
    return clash ? std::optional(capitalised(cause_of_clash(*clash)) + ".") : std::nullopt;
}

std::optional<std::string> no_effect(const std::optional<std::string>& reason) {
    return reason ? std::optional("No effect, since " + *reason + ".") : reason;
}

void sea_level_row(Recipe& recipe, const Document& document) {
    const Unavailable greyed(no_effect(why_ocean_is_idle(recipe)));
    row("Sea level", "The share of cells under the sea. Choose the preset again for its own.");
    if (double ocean = document.ocean(); percent_slider("##ocean", ocean, 1)) {
        recipe.ocean = ocean;
    }
}

void knob_row(Recipe& recipe, const Knob& knob) {
    std::string name = capitalised(knob.name);
    std::ranges::replace(name, '-', ' ');
    const Unavailable greyed(no_effect(why_idle(recipe, knob)));
    row(name.c_str(), std::string(knob.meaning).c_str());
    if (double value = traits_of(recipe).*knob.trait;
        number_slider(name.c_str(), value, knob.least, knob.most)) {
        recipe.*knob.setting = value;
    }
}

void continents_row(Recipe& recipe) {
    Recipe with_one = recipe;
    with_one.continents = 1;
    const Unavailable greyed(recipe.continents ? std::nullopt : cause(continents_clash(with_one)));
    row("Continents", "The number of separate great land masses. At the far left, the seed and "
                      "the fragments decide.");
    const std::string shown = recipe.continents ? std::to_string(*recipe.continents) : "any";
    if (auto count = static_cast<float>(recipe.continents.value_or(0));
        slider("##continents", count, 0, Recipe::max_continents, slider_width())) {
        const auto whole = static_cast<int>(std::lround(count));
        recipe.continents = whole > 0 ? std::optional(whole) : std::nullopt;
    }
    text_at_right(shown);
}

void land_rows(Viewer& viewer) {
    Recipe recipe = viewer.settings().recipe;
    sea_level_row(recipe, viewer.document());
    continents_row(recipe);
    for (const Knob& knob : knobs()) {
        if (knob.shapes_land) {
            knob_row(recipe, knob);
        }
    }
    if (double count = traits_of(recipe).regions; count > 0) {
        row("Regions", "The number of territories, each with a theme of its own");
        if (number_slider("##regions", count, 1, Recipe::max_regions)) {
            recipe.regions = static_cast<int>(count);
        }
    }
    if (recipe != viewer.settings().recipe) {
        viewer.slide_to(recipe);
    }
}

void climate_rows(Viewer& viewer) {
    Recipe recipe = viewer.settings().recipe;
    for (const Knob& knob : knobs()) {
        if (!knob.shapes_land) {
            knob_row(recipe, knob);
        }
    }
    if (recipe != viewer.settings().recipe) {
        viewer.slide_to(recipe);
    }
}

void grid_rows(Viewer& viewer) {
    Settings settings = viewer.settings();
    row("Layout", "Where the centres lie. Even gives hexagons of nearly equal area; classic is "
                  "the plain projection. Ids and neighbours are the same in both.");
    if (int layout = static_cast<int>(settings.recipe.layout); segments(layout_names(), layout)) {
        settings.recipe.layout = static_cast<Layout>(layout);
    }
    std::vector<std::optional<std::string>> objections;
    for (Recipe tried = settings.recipe; objections.size() < pentagon_names().size();) {
        tried.pentagons = static_cast<Pentagons>(objections.size());
        objections.push_back(cause(pentagons_clash(tried)));
    }
    row("Pentagons", "Puts all twelve in open sea or under impassable peaks, so that play never "
                     "meets one");
    if (int place = static_cast<int>(settings.recipe.pentagons);
        segments(pentagon_names(), place, objections)) {
        settings.recipe.pentagons = static_cast<Pentagons>(place);
    }
    if (settings != viewer.settings()) {
        viewer.change(settings);
    }
}

void picture_rows(Viewer& viewer) {
    Settings settings = viewer.settings();
    row("Relief", "How tall heights are drawn: the share of the radius that 10 000 m takes.");
    percent_slider("##relief", settings.relief.share, Relief::max_share / 2);
    row("Heights", "Terraces round heights up to steps in the picture. The data stays exact.");
    if (int exact = settings.look.terraces ? 0 : 1;
        segments(std::array<std::string_view, 2>{"terraces", "exact"}, exact)) {
        settings.look.terraces = exact == 0;
    }
    row("Sun from", "Where the light comes from, clockwise from the top of the window");
    number_slider("##bearing", settings.sun.bearing_deg, 0, 360, "°");
    row("Sun height", "How high the sun stands over the middle of the window");
    number_slider("##height", settings.sun.height_deg, -30, 90, "°");
    if (settings != viewer.settings()) {
        viewer.change(settings);
    }
    row("Quality", "Full smooths every frame and has finer props and textures. Without a graphics "
                   "card it is about three times as slow.");
    if (int quality = static_cast<int>(viewer.scene().quality); segments(quality_names, quality)) {
        viewer.set_quality(static_cast<Quality>(quality));
    }
}

} // namespace

void setting_tabs(Viewer& viewer, PanelState& state) {
    constexpr std::string_view names[] = {"Land", "Climate", "Grid", "Picture"};
    constexpr void (*rows[])(Viewer&) = {land_rows, climate_rows, grid_rows, picture_rows};
    tabs(names, state.settings_tab);
    rows[state.settings_tab](viewer);
}

} // namespace hexplanet
