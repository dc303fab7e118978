#pragma once

#include "image/image_file.hpp"

#include <hexplanet/colour.hpp>

namespace hexplanet {

/// An equirectangular colour map, taken to be sRGB.
class ColourImage : public ImageFile<Colour> {
public:
    using ImageFile::ImageFile;
};

} // namespace hexplanet
