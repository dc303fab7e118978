#pragma once

#include "world/terrain/coast_image.hpp"

namespace hexplanet {

/// Finds the land in a picture. Thin lines are outlines; among filled areas, transparent is water,
/// or else blue is, or else the darker tone. A clean two-tone picture is kept as it is, and any
/// other gives way to the mask that was found. Throws as load_image() does.
std::shared_ptr<const CoastImage> import_coast(Picture picture);

/// The recipe with another coast, or with none, and without the settings that suited the last one.
/// A heightmap keeps its place, which the coast shares.
Recipe with_coast(Recipe recipe, std::shared_ptr<const CoastImage> coast);

/// How import_coast() read a picture that it did not keep, to end the sentence "it is read as".
std::optional<std::string> reading_of(const CoastImage& image);

} // namespace hexplanet
