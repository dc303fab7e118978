#include "viewer/pictures/picture_notes.hpp"

#include "image/colour_image.hpp"
#include "world/planet/traits.hpp"
#include "world/terrain/coast_import.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace hexplanet {
namespace {

using Notes = std::vector<std::string>;

template <class Pixel>
void note_placement(const ImageFile<Pixel>& image, Bounds bounds, Notes& notes) {
    if (!Extent::of(bounds).is_whole()) {
        notes.emplace_back("Beyond its bounds is sea.");
    } else if (std::abs(image.width_px() - 2 * image.height_px()) > 2) {
        notes.emplace_back("It is not twice as wide as high, so the whole globe stretches it.");
    }
}

Notes coast_notes(const Recipe& recipe) {
    Notes notes{fmt::format("Read as {}{}.",
                            reading_of(*recipe.coast).value_or("light land and dark water"),
                            recipe.invert_coast ? ", and then inverted" : "")};
    if (recipe.heightmap) {
        notes.push_back(fmt::format("The heights stay those of {}, and these bounds place both.",
                                    recipe.heightmap->name()));
    } else {
        notes.emplace_back(has_measured_heights(recipe)
                               ? "The heights stay the Earth's."
                               : "Mountains and rivers are generated inside it, from the seed.");
    }
    return notes;
}

std::string heights_reading(const Recipe& recipe) {
    if (known_height_range(recipe)) {
        return fmt::format("Read as {} metres, with the sea at 0 m.",
                           recipe.height_range ? "the given" : "the file's own");
    }
    if (takes_flat_sea(recipe)) {
        const HeightImage& image = *recipe.heightmap;
        return fmt::format("Read as land that rises with brightness from a flat, {} sea.",
                           image.has_voids() && image.sea().value().grey == 0 ? "transparent"
                                                                              : "dark");
    }
    return "Read as brighter is higher. With no metres, the preset's share of it is sea.";
}

Notes heights_notes(const Recipe& recipe) {
    Notes notes{heights_reading(recipe)};
    if (recipe.coast) {
        notes.push_back(fmt::format("{} still says what is land, and these bounds place both.",
                                    recipe.coast->name()));
    }
    return notes;
}

Notes colours_notes(const ColourImage& image) {
    Notes notes{"It colours the cells. Their heights, water and rivers stay as they are."};
    if (image.has_transparency()) {
        notes.emplace_back("Transparent pixels count as if opaque.");
    }
    return notes;
}

} // namespace

Notes picture_notes(const Recipe& recipe, PictureUse use) {
    const Bounds bounds = bounds_in(recipe, use);
    if (use == PictureUse::colours) {
        Notes notes = colours_notes(*recipe.colours);
        note_placement(*recipe.colours, bounds, notes);
        return notes;
    }
    const bool is_coast = use == PictureUse::coast;
    Notes notes = is_coast ? coast_notes(recipe) : heights_notes(recipe);
    note_placement(is_coast ? *recipe.coast : *recipe.heightmap, bounds, notes);
    if (recipe.colours) {
        notes.push_back(fmt::format("{} still colours the cells.", recipe.colours->name()));
    }
    return notes;
}

} // namespace hexplanet
