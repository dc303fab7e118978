// Every cell's scalar fields and neighbours. Both writers throw as ExportFormat::write does.
#pragma once

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// A header, then a row for each cell.
void write_cell_csv(const std::filesystem::path& file, const Planet& planet, Progress& progress);

/// One object with a flat array for each field, indexed by id, in which −1 stands for nothing.
void write_cell_json(const std::filesystem::path& file, const Planet& planet, Progress& progress);

} // namespace hexplanet
