#pragma once

#include "mesh/camera.hpp"

#include <filesystem>
#include <span>

namespace hexplanet {

/// The user's Pictures folder, or their home if they have none.
std::filesystem::path screenshot_folder();

/// Writes the first of hexplanet-001.png, hexplanet-002.png… that does not exist, and returns it.
/// Throws std::runtime_error if it cannot.
std::filesystem::path write_screenshot(const std::filesystem::path& folder, SizePx size,
                                       std::span<const std::uint8_t> rgb);

} // namespace hexplanet
