#include "world/planet/idle_settings.hpp"

#include "world/terrain/coast_image.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

constexpr const char* all_is_flat = "the preset blank is flat land all over";

bool is_flat_all_over(const Recipe& recipe) {
    return recipe.preset == Preset::blank && traits_of(recipe).ocean == 0;
}

} // namespace

std::optional<std::string> why_ocean_is_idle(const Recipe& recipe) {
    if (!has_coast_alone(recipe)) {
        return std::nullopt;
    }
    return fmt::format("the coast comes from '{}'", recipe.coast->name());
}

std::optional<std::string> why_idle(const Recipe& recipe, const Knob& knob) {
    if (!knob.shapes_land) {
        return std::nullopt;
    }
    if (recipe.heightmap) {
        return fmt::format("the heights come from '{}'", image_name(*recipe.heightmap));
    }
    if (recipe.preset == Preset::earth) {
        return "the Earth's heights are measured";
    }
    if (is_flat_all_over(recipe)) {
        return all_is_flat;
    }
    if (knob.setting == &Recipe::fragmentation && recipe.coast) {
        return why_ocean_is_idle(recipe);
    }
    if ((knob.setting == &Recipe::erosion || recipe.coast) && recipe.preset == Preset::blank) {
        return "the preset blank has flat land";
    }
    if (knob.setting == &Recipe::fragmentation && recipe.continents) {
        return "the number of continents decides how the land is grouped";
    }
    return std::nullopt;
}

std::vector<std::string> idle_setting_notes(const Recipe& recipe) {
    std::vector<std::string> notes;
    const auto note = [&](std::string_view name, std::string_view reason) {
        notes.push_back(fmt::format("--{} has no effect, since {}", name, reason));
    };
    for (const Knob& knob : knobs()) {
        if (const auto reason = why_idle(recipe, knob); reason && recipe.*knob.setting) {
            note(knob.name, *reason);
        }
    }
    if (const auto reason = why_ocean_is_idle(recipe); reason && recipe.ocean) {
        note("ocean", *reason);
    }
    if (recipe.continents && is_flat_all_over(recipe)) {
        note("continents", all_is_flat);
    }
    return notes;
}

} // namespace hexplanet
