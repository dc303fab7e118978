#pragma once

#include "mesh/views/camera.hpp"

#include <filesystem>
#include <span>

namespace hexplanet {

/// Writes the first of hexplanet-001.png, hexplanet-002.png… that does not exist, and returns it.
/// Throws std::runtime_error if it cannot.
std::filesystem::path write_screenshot(const std::filesystem::path& folder, SizePx size,
                                       std::span<const std::uint8_t> rgb);

} // namespace hexplanet
