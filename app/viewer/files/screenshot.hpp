#pragma once

#include "mesh/views/camera.hpp"

#include <filesystem>
#include <span>

namespace hexplanet {

/// The first that exists of the pictures folder that XDG's settings in `config` name, `Pictures` in
/// `home`, and `home`. An empty `config` is the usual one.
std::filesystem::path pictures_folder(const std::filesystem::path& home,
                                      const std::filesystem::path& config);

/// This user's pictures_folder().
std::filesystem::path screenshot_folder();

/// Writes the first of hexplanet-001.png, hexplanet-002.png… that does not exist, and returns it.
/// Throws std::runtime_error if it cannot.
std::filesystem::path write_screenshot(const std::filesystem::path& folder, SizePx size,
                                       std::span<const std::uint8_t> rgb);

} // namespace hexplanet
