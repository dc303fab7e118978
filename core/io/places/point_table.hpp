// Tables of places, as docs/points.md describes them.
#pragma once

#include "io/places/table_file.hpp"

#include <hexplanet/points.hpp>
#include <hexplanet/progress.hpp>

namespace hexplanet {

struct ImportedPoints {
    PointTable table;
    /// For the user: what was skipped or had no effect.
    std::vector<std::string> notes;
};

/// Reads the places of a delimited table or of GeoJSON. Throws as read_table_text() does, with the
/// line and the cause, or Cancelled.
ImportedPoints read_points(const std::filesystem::path& file, const TableOptions& options,
                           Progress& progress);

} // namespace hexplanet
