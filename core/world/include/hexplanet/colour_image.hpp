#pragma once

#include <hexplanet/colour.hpp>
#include <hexplanet/image_file.hpp>

namespace hexplanet {

/// An equirectangular colour map, taken to be sRGB.
class ColourImage : public ImageFile<Colour> {
public:
    using ImageFile::ImageFile;
};

} // namespace hexplanet
