#pragma once

#include "image/image_decoders.hpp"
#include "image/tracing/plane.hpp"

#include <hexplanet/colour.hpp>

namespace hexplanet {

struct Ink {
    /// A mask of the thin marks. That of a large picture is smaller than it.
    Plane lines;
    /// How much of the picture is in marks too wide to be lines.
    double filled_share = 0;
};

/// What stands out from the paper around it, however that is lit: as opaque marks if the picture
/// has transparent pixels, and otherwise as darker marks and then as lighter ones.
std::vector<Ink> inks_in(const DecodedImage<Colour>& image, bool is_photograph);

} // namespace hexplanet
