#pragma once

#include <hexplanet/points.hpp>
#include <hexplanet/progress.hpp>

#include <filesystem>

namespace hexplanet {

/// Reads a table of places, in any encoding that iconv knows. Throws std::runtime_error that names
/// the line and the cause, or Cancelled.
PointTable read_points(const std::filesystem::path& file, const std::string& encoding,
                       Progress& progress);

} // namespace hexplanet
