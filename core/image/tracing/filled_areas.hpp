// Ways to part a picture's filled areas in two. Each gives a mask, or nothing if it does not apply.
#pragma once

#include "image/image_decoders.hpp"
#include "image/tracing/plane.hpp"

#include <hexplanet/colour.hpp>

#include <optional>

namespace hexplanet {

std::optional<Plane> opaque_areas(const DecodedImage<Colour>& image);

/// Thin, dark lettering and lines go with what they lie on.
std::optional<Plane> areas_not_blue(const DecodedImage<Colour>& image);

/// In a photograph, shadows are light and specks are left out.
std::optional<Plane> lighter_areas(const DecodedImage<Colour>& image, bool is_photograph);

/// Whether the commoner of its light and dark parts has grain or shadows, as no drawn file has.
bool has_uneven_paper(const DecodedImage<Colour>& image);

} // namespace hexplanet
