// Pictures are read here, and not in core/world, so that a game needs none of these libraries.
#pragma once

#include "image/image_file.hpp"

namespace hexplanet {

/// Reads a PNG, JPEG, BMP, WebP or TIFF file, with its orientation and its bounds. The last two
/// become PNG, with nothing lost. A projected GeoTIFF that is not of the whole globe is refused,
/// unless `has_bounds` says that the user has placed it. Throws as refuse_image() does.
Picture read_picture(const std::filesystem::path& file, bool has_bounds = false);

} // namespace hexplanet
