#pragma once

#include "io/export_options.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// Writes the options' layer as an equirectangular map, with north at the top and −180° at the
/// left. A pixel shows the cell at its centre. Elevation is 16-bit grey, as metres + 32768.
/// Throws std::invalid_argument for a size out of range, and as ExportFormat::write does.
void write_map_png(const std::filesystem::path& file, const Planet& planet,
                   const ExportOptions& options, Progress& progress);

} // namespace hexplanet
