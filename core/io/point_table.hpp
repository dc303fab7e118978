// Tables of places, as docs/points.md describes them.
#pragma once

#include <hexplanet/points.hpp>
#include <hexplanet/progress.hpp>

#include <filesystem>

namespace hexplanet {

inline constexpr std::size_t max_point_file_bytes = std::size_t{1} << 30;

/// Reads a table of places, in any encoding that iconv knows. Throws std::runtime_error that names
/// the line and the cause, std::invalid_argument for an unknown encoding, or Cancelled.
PointTable read_points(const std::filesystem::path& file, const std::string& encoding,
                       Progress& progress);

/// The table as comma-separated UTF-8, with each row's cell appended as id,r,s,t. It comes in
/// pieces of whole rows. Throws as read_points() does.
std::vector<std::string> locate_points(const std::filesystem::path& file,
                                       const std::string& encoding, const Grid& grid,
                                       Progress& progress);

} // namespace hexplanet
