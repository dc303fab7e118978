#pragma once

#include <hexplanet/tile_set.hpp>

namespace hexplanet {

/// The impassable land tile that best suits a peak, in the theme of its territory if that has a
/// good one. Of the built-in tiles it takes only those that such a planet shows anyway. Whether
/// there is one does not depend on `territory`, which may be null.
std::optional<TileId> peak_tile(const TileSet& set, bool has_territories,
                                const Theme* territory = nullptr);

} // namespace hexplanet
