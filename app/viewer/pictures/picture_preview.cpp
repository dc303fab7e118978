#include "viewer/pictures/picture_preview.hpp"

#include "base/colour/ramp.hpp"
#include "image/colour_image.hpp"
#include "world/generation/stages.hpp"
#include "world/planet/traits.hpp"
#include "world/terrain/coast_image.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hexplanet {
namespace {

constexpr Colour open_sea = rgb(0x183e70);
constexpr Colour plain_land = rgb(0x86ad68);
constexpr Colour lake = rgb(0x4f94c4);
constexpr Colour frame = rgb(0xe4e8f0);
constexpr ColourStop ground_ramp[] = {
    {-6000, rgb(0x102c56)}, {-2500, open_sea},     {-200, rgb(0x2a659c)},
    {0, rgb(0x3f83b5)},     {1, rgb(0x5f9654)},    {500, rgb(0x9ab56c)},
    {1500, rgb(0xcdb97c)},  {3200, rgb(0x9a7455)}, {6000, rgb(0xf4f1ec)}};

/// Its cells are about as wide as the preview's pixels.
constexpr int sampled_n = 160;

LatLon place_of(int x, int y) {
    return Extent().at((x + 0.5) / Thumbnail::max_width_px, (y + 0.5) / Thumbnail::max_height_px);
}

void for_each_pixel(const Progress& progress, const auto& visit) {
    for (int y = 0; y < Thumbnail::max_height_px; ++y) {
        progress.check();
        for (int x = 0; x < Thumbnail::max_width_px; ++x) {
            visit(x, y);
        }
    }
}

Thumbnail placed(const Thumbnail& picture, Extent extent, const Progress& progress) {
    const auto index = [](double share, int count) {
        return std::clamp(static_cast<int>(share * count), 0, count - 1);
    };
    Thumbnail globe;
    for_each_pixel(progress, [&](int x, int y) {
        const LatLon place = place_of(x, y);
        const double east_of_middle_deg =
            std::remainder(place.lon - extent.left_edge_deg - extent.width_deg / 2, 360);
        globe.at(x, y) =
            extent.contains(place)
                ? picture.at(
                      index(0.5 + east_of_middle_deg / extent.width_deg, picture.width_px),
                      index((extent.north_deg - place.lat) / extent.height_deg, picture.height_px))
                : open_sea;
    });
    return globe;
}

void draw_frame(Thumbnail& globe, Extent extent, const Progress& progress) {
    constexpr double line_deg = 1;
    const Extent outer{extent.left_edge_deg - line_deg, extent.width_deg + 2 * line_deg,
                       extent.north_deg + line_deg, extent.height_deg + 2 * line_deg};
    for_each_pixel(progress, [&](int x, int y) {
        if (outer.contains(place_of(x, y)) && !extent.contains(place_of(x, y))) {
            globe.at(x, y) = frame;
        }
    });
}

std::string land_text(double share) {
    return share > 0 && share < 0.005 ? "under 1% land" : fmt::format("{:.0f}% land", 100 * share);
}

/// Land and water alone, since the relief inside them is yet to be generated.
PicturePreview preview_coast(const Recipe& recipe, Extent extent, const Progress& progress) {
    const CoastImage& image = *recipe.coast;
    const Thumbnail found = shrink(image.width_px(), image.height_px(), [&](int x, int y) {
        const bool is_bright = static_cast<float>(image.row(y)[x]) > image.shore_value();
        return is_bright != recipe.invert_coast ? plain_land : open_sea;
    });
    PicturePreview preview{placed(found, extent, progress)};
    double land_area = 0;
    double all_area = 0;
    for_each_pixel(progress, [&](int x, int y) {
        const double area = to_direction({place_of(x, y).lat, 0}).x;
        land_area += area * (preview.globe.at(x, y).g - open_sea.g) / (plain_land.g - open_sea.g);
        all_area += area;
    });
    preview.summary = land_text(land_area / all_area);
    return preview;
}

/// Lit from the north-west.
Colour shaded(Colour ground, int rise_to_south_east_m) {
    const double light = std::tanh(rise_to_south_east_m / 1500.);
    return blend(ground, light > 0 ? rgb(0xffffff) : rgb(0x000000), 0.4 * std::abs(light));
}

/// From the generator's own first stage, so that it cannot read the picture in another way.
PicturePreview preview_ground(Recipe recipe, Progress& progress) {
    recipe.n = sampled_n;
    Planet planet{recipe, Grid(recipe.n, recipe.layout)};
    run_stage(Stage::terrain, recipe, planet, {progress});

    constexpr int width_px = Thumbnail::max_width_px;
    std::vector<Cell> cells;
    for_each_pixel(progress,
                   [&](int x, int y) { cells.push_back(planet.grid.cell_at(place_of(x, y))); });
    const auto cell_at = [&](int x, int y) {
        return cells[std::clamp(y, 0, Thumbnail::max_height_px - 1) * width_px +
                     (x + width_px) % width_px];
    };
    const auto land_m = [&](int x, int y) {
        return std::max<int>(planet.elevation_m[cell_at(x, y)], 0);
    };
    PicturePreview preview;
    for_each_pixel(progress, [&](int x, int y) {
        const Cell cell = cell_at(x, y);
        const Colour ground = colour_at(ground_ramp, planet.elevation_m[cell]);
        preview.globe.at(x, y) = planet.elevation_m[cell] <= 0 ? ground
                                 : !planet.drain.values.empty() && planet.is_lake(cell)
                                     ? lake
                                     : shaded(ground, land_m(x + 1, y + 1) - land_m(x - 1, y - 1));
    });
    const int highest_m = std::ranges::max(planet.elevation_m.values);
    preview.summary = highest_m > 0 ? land_text(1 - ocean_share(planet)) : "no land";
    return preview;
}

PicturePreview preview_colours(const ColourImage& image, Extent extent, const Progress& progress) {
    const auto pixel = [&](int x, int y) { return image.row(y)[x]; };
    return {placed(shrink(image.width_px(), image.height_px(), pixel), extent, progress)};
}

} // namespace

PicturePreview preview_picture(const Recipe& recipe, PictureUse use, Progress& progress) {
    const Extent extent = Extent::of(bounds_in(recipe, use));
    PicturePreview preview =
        use == PictureUse::colours     ? preview_colours(*recipe.colours, extent, progress)
        : has_measured_heights(recipe) ? preview_ground(recipe, progress)
                                       : preview_coast(recipe, extent, progress);
    draw_frame(preview.globe, extent, progress);
    return preview;
}

} // namespace hexplanet
