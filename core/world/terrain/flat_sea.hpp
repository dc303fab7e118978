// Heightmaps that show land alone, on a sea of one grey or of none.
#pragma once

#include "world/terrain/height_image.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Finds a sea that is transparent, or else a wide area of the darkest grey.
SeaReading guess_sea(const DecodedImage<std::uint16_t>& image, bool is_lossy);

/// Gives transparent pixels, and only those, the grey 0, and takes the noise out of the sea.
void clean_sea(const DecodedImage<std::uint16_t>& image, const SeaReading& sea);

/// Gives all cells at or below 0 m a depth by their distance from land: a shelf, a slope, a plain.
void deepen_flat_sea(const Grid& grid, CellArray<std::int16_t>& elevation_m,
                     const Progress& progress);

} // namespace hexplanet
