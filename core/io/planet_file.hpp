#pragma once

#include <hexplanet/world.hpp>

#include <filesystem>

namespace hexplanet {

/// Writes a settled world, whole, through a temporary file. Throws std::runtime_error with the
/// cause, or Cancelled, and an earlier file then stays as it was.
void save_planet(const std::filesystem::path& file, const World& world, Progress& progress);

/// The world exactly as it was saved, settled, with nothing generated again. Throws
/// std::runtime_error with the cause for a file that is cut, altered, newer or absurd; or
/// Cancelled.
World open_planet(const std::filesystem::path& file, Progress& progress);

/// The grid of a saved planet, without unpacking the rest. Throws as open_planet() does.
Grid saved_grid(const std::filesystem::path& file);

} // namespace hexplanet
