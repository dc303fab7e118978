#include "ui/panels/file_panels.hpp"
#include "ui/widgets/widgets.hpp"

namespace hexplanet {
namespace {

void placement_rows(Recipe& recipe, PictureUse use, double& left_edge_deg) {
    ImGui::PushID(static_cast<int>(use));
    name_group(use == PictureUse::colours ? "Colour map" : "Land picture");
    {
        const Unavailable greyed(has_bounds(recipe, use)
                                     ? std::optional<std::string>("No effect, since it has bounds.")
                                     : std::nullopt);
        row("Left edge", "Its longitude, for a picture of the whole globe");
        number_slider("##left edge", left_edge_deg, -180, 180, "°");
    }
    if (Bounds bounds = bounds_in(recipe, use); bounds_rows(bounds)) {
        if (const std::optional<std::string> problem = bounds_problem(bounds)) {
            text(*problem, palette::error);
        } else {
            recipe = with_bounds(recipe, use, bounds);
        }
    }
    name_group("Planet");
    ImGui::PopID();
}

void land_rows(Recipe& recipe) {
    divider();
    text(!recipe.coast ? "Heightmap" : recipe.heightmap ? "Heightmap and coast" : "Coast");
    if (recipe.heightmap) {
        HeightRange range = known_height_range(recipe).value_or(HeightRange());
        row("Metres", "Of the heightmap's black and white. While they are equal, it is stretched.");
        if (number_boxes("black", range.black_m, "white", range.white_m)) {
            recipe.height_range =
                range.black_m == range.white_m ? std::nullopt : std::optional(range);
        }
    }
    if (recipe.coast) {
        invert_row(recipe.invert_coast);
    }
    placement_rows(recipe, recipe.heightmap ? PictureUse::heights : PictureUse::coast,
                   recipe.left_edge_deg);
}

} // namespace

bool bounds_rows(Bounds& bounds) {
    row("Bounds", "The degrees at the picture's edges; beyond them is sea. It crosses the date "
                  "line if east is less than west.");
    const bool has_new_longitude = number_boxes("west", bounds.west, "east", bounds.east);
    row("", "");
    return number_boxes("south", bounds.south, "north", bounds.north) || has_new_longitude;
}

void invert_row(bool& inverts_coast) {
    row("Land", "Invert swaps the land and the water that were found");
    if (int inverts = int{inverts_coast};
        segments(std::array<std::string_view, 2>{"as found", "invert"}, inverts)) {
        inverts_coast = inverts == 1;
    }
}

void imported_picture_rows(Viewer& viewer) {
    Settings settings = viewer.settings();
    Recipe& recipe = settings.recipe;
    ImGui::PushTextWrapPos();
    if (recipe.heightmap || recipe.coast) {
        land_rows(recipe);
    }
    if (recipe.colours) {
        divider();
        text("Colour map");
        placement_rows(recipe, PictureUse::colours, recipe.colours_left_edge_deg);
    }
    ImGui::PopTextWrapPos();
    if (settings != viewer.settings()) {
        viewer.change(settings);
    }
}

} // namespace hexplanet
