// Saving and opening .planet files. Each call throws std::runtime_error with the cause, or
// Cancelled.
#pragma once

#include <hexplanet/world.hpp>

#include <cstddef>
#include <filesystem>
#include <span>

namespace hexplanet {

/// The world exactly as it was saved, and settled. A file that is cut, altered, newer or absurd is
/// refused.
World open_world(const std::filesystem::path& file, Progress& progress);
World open_world(const std::filesystem::path& file);
/// The same from a file's bytes, which are not needed afterwards.
World open_world(std::span<const std::byte> bytes, Progress& progress);
World open_world(std::span<const std::byte> bytes);

/// Writes through a temporary file, so that after a failure an earlier file is as it was. A world
/// that is not settled is settled when it is opened.
void save_world(const World& world, const std::filesystem::path& file, Progress& progress);
void save_world(const World& world, const std::filesystem::path& file);

} // namespace hexplanet
