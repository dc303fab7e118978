#include "world/terrain/coast_import.hpp"

#include "image/png_encoder.hpp"
#include "image/tracing/filled_areas.hpp"
#include "image/tracing/ink.hpp"
#include "image/tracing/marginalia.hpp"
#include "image/tracing/outlines.hpp"

namespace hexplanet {
namespace {

constexpr const char* reading_keyword = "hexplanet:read-as";
constexpr const char* blue_map = "a map with blue water";

struct Tracing {
    Plane land;
    const char* reading;
};

/// Land is what thin lines enclose, if they enclose enough to be what the picture is about.
std::optional<Plane> land_in_outlines(const DecodedImage<Colour>& image, bool is_photograph) {
    for (const Ink& ink : inks_in(image, is_photograph)) {
        // A photograph's wide, dark areas may be shadows, or the table.
        const double filled = is_photograph ? 0 : ink.filled_share;
        if (filled < 0.2) {
            Plane land = inside_outlines(ink.lines, is_photograph);
            if (land.share_set() >
                std::max({4 * filled, 1.5 * share_within_any_frame(ink.lines), 0.002})) {
                return land;
            }
        }
    }
    return std::nullopt;
}

/// Whether neither side of a mask is only lines and dots.
bool has_wide_areas_of_both(Plane mask) {
    const auto has_wide_clear_areas = [&] {
        return without_thin_dark_marks(mask, mask.longer_side_px() / 100).share_set() < 0.995;
    };
    if (!has_wide_clear_areas()) {
        return false;
    }
    for (std::uint8_t& value : mask.values) {
        value = Plane::set - value;
    }
    return has_wide_clear_areas();
}

/// Nothing for a picture that is a clean mask already.
std::optional<Tracing> trace(const Picture& picture) {
    const DecodedImage<Colour> image = picture.decode<Colour>();
    std::optional<Plane> opaque = opaque_areas(image);
    std::optional<Plane> not_blue = opaque ? std::nullopt : areas_not_blue(image);
    // Its grid and its borders would pass for outlines.
    if (not_blue && has_wide_areas_of_both(*not_blue)) {
        return Tracing{std::move(*not_blue), blue_map};
    }
    const bool is_photograph = !opaque && has_uneven_paper(image);
    if (std::optional<Plane> land = land_in_outlines(image, is_photograph)) {
        return Tracing{std::move(*land), "outlines, with the largest area as sea"};
    }
    if (opaque) {
        return Tracing{std::move(*opaque), "land on transparent water"};
    }
    if (not_blue && !is_photograph) {
        return Tracing{std::move(*not_blue), blue_map};
    }
    std::optional<Plane> light = lighter_areas(image, is_photograph);
    if (!light) {
        refuse_image(picture.name, "it shows no coast; fill the land with white and the water with "
                                   "black or blue, or draw closed outlines");
    }
    if (is_photograph) {
        return Tracing{std::move(*light), "a photograph of light land and dark water"};
    }
    if (!is_in_two_tones(picture.decode<std::uint16_t>())) {
        return Tracing{std::move(*light), "light land and dark water"};
    }
    return std::nullopt;
}

} // namespace

std::shared_ptr<const CoastImage> import_coast(Picture picture) {
    if (const std::optional<Tracing> tracing = trace(picture)) {
        const Plane& land = tracing->land;
        picture.bytes = encode_png({.width_px = land.width_px,
                                    .height_px = land.height_px,
                                    .texts = {{reading_keyword, tracing->reading}}},
                                   [&](int y) { return &land.values[land.index(0, y)]; });
        picture.placement.orientation = 1;
    }
    return std::make_shared<const CoastImage>(std::move(picture));
}

Recipe with_coast(Recipe recipe, std::shared_ptr<const CoastImage> coast) {
    recipe.coast = std::move(coast);
    recipe.invert_coast = false;
    if (!recipe.heightmap) {
        recipe.left_edge_deg = Recipe().left_edge_deg;
        recipe.bounds.reset();
    }
    return recipe;
}

std::optional<std::string> reading_of(const CoastImage& image) {
    const auto found = image.texts().find(reading_keyword);
    return found == image.texts().end() ? std::nullopt : std::optional(found->second);
}

std::shared_ptr<const CoastImage> load_coast_image(const std::filesystem::path& file) {
    return import_coast(read_image_file(file));
}

} // namespace hexplanet
