#pragma once

#include "io/places/table_file.hpp"

#include <hexplanet/grid.hpp>
#include <hexplanet/progress.hpp>

namespace hexplanet {

struct LocatedTable {
    /// Comma-separated UTF-8, in pieces of whole rows.
    std::vector<std::string> pieces;
    /// For the user: what has no cell, or had no effect.
    std::vector<std::string> notes;
};

/// A table of places with id,r,s,t after each row, which are blank where it has no place. GeoJSON
/// gives its properties, then lat,lon. Throws as read_points() does.
LocatedTable locate_points(const std::filesystem::path& file, const TableOptions& options,
                           const Grid& grid, Progress& progress);

} // namespace hexplanet
