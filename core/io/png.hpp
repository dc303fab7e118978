#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace hexplanet {

/// Writes 8-bit sRGB pixels. Throws std::runtime_error, and keeps any earlier file, if it cannot.
void write_png(const std::filesystem::path& file, int width, int height,
               std::span<const std::uint8_t> rgb_top_row_first);

} // namespace hexplanet
