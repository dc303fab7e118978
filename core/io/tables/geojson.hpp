#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Writes an RFC 7946 feature for each cell, with its scalar fields. Throws as
/// ExportFormat::write does.
void write_geojson(const std::filesystem::path& file, const Planet& planet, Progress& progress);

} // namespace hexplanet
