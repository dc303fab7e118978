#pragma once

#include "image/image_decoders.hpp"

#include <hexplanet/colour.hpp>

namespace hexplanet {

/// What tells a drawing from a heightmap or a view from space.
struct PictureLooks {
    /// As in a map that was filled in, a few colours cover nearly all of it.
    bool has_few_colours = false;
    /// Nearly all of it is light, give or take a shadow.
    bool is_mostly_paper = false;
};

PictureLooks looks_of(const DecodedImage<Colour>& image);

} // namespace hexplanet
