#pragma once

#include <hexplanet/tile_set.hpp>

namespace hexplanet {

/// Decodes a PNG or JPEG file. Throws std::runtime_error with the bare cause.
TileTexture decode_texture(std::string name, std::string bytes);

} // namespace hexplanet
