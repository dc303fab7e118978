// PNG files too large to hold. libpng compresses on one thread, which would be most of the time
// that a map takes, so strips of rows are compressed apart and joined into one zlib stream.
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

/// Throws std::runtime_error with the cause, or Cancelled; an earlier file then stays whole.
void stream_png(const std::filesystem::path& file, const PngHeader& header, const DrawRows& draw,
                Progress& progress);

} // namespace hexplanet
