#pragma once

#include <hexplanet/tile_set.hpp>

namespace hexplanet {

inline constexpr int tile_picture_px = 128;

/// A cell of the tile, with its texture and prop, seen at a slant. It is a square of sRGB and
/// straight alpha, top row first, whose edges are left for scaling to smooth.
std::vector<std::uint8_t> tile_picture(const Tile& tile);

} // namespace hexplanet
