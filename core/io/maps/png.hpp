// Both throw std::runtime_error with the cause; an earlier file then stays whole.
#pragma once

#include <hexplanet/progress.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <span>
#include <string>

namespace hexplanet {

/// The value is the number of bytes in a pixel. Grey has its high byte first.
enum class PixelFormat : std::uint8_t { grey16 = 2, srgb8 = 3 };

struct PngHeader {
    int width_px = 0;
    int height_px = 0;
    PixelFormat format = PixelFormat::srgb8;
    /// By keyword.
    std::map<std::string, std::string> texts{};
};

/// Fills whole rows from `first_row` down. It is called on several threads at once.
using DrawRows = std::function<void(int first_row, std::span<std::uint8_t> pixels)>;

/// Writes a picture too large to hold, a strip at a time. Also throws Cancelled.
void stream_png(const std::filesystem::path& file, const PngHeader& header, const DrawRows& draw,
                Progress& progress);

void write_png(const std::filesystem::path& file, int width, int height,
               std::span<const std::uint8_t> rgb_top_row_first);

} // namespace hexplanet
