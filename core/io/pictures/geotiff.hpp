// The tags of the OGC GeoTIFF standard, and GDAL's for no-data.
#pragma once

#include "io/pictures/tiff_file.hpp"

#include "image/image_file.hpp"

namespace hexplanet {

/// Its orientation, and its bounds if it has them in degrees. Unless `has_bounds`, it throws
/// std::runtime_error for a map that cannot be placed by them and is not of the whole globe.
Placement placement_of(const TiffFile& file, bool has_bounds);

std::optional<double> no_data_value(const TiffFile& file);

} // namespace hexplanet
