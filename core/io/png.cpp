#include "io/png.hpp"

#include "io/atomic_file.hpp"

#include <fmt/core.h>
#include <png.h>

#include <stdexcept>

namespace hexplanet {

void write_png(const std::filesystem::path& file, int width, int height,
               std::span<const std::uint8_t> rgb_top_row_first) {
    if (width < 1 || height < 1 || rgb_top_row_first.size() != std::size_t{3} * width * height) {
        throw std::invalid_argument(fmt::format("{} bytes are not a {}x{} RGB picture",
                                                rgb_top_row_first.size(), width, height));
    }
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width;
    image.height = height;
    image.format = PNG_FORMAT_RGB;
    write_atomically(file, [&](std::FILE* stream) {
        const bool encoded =
            png_image_write_to_stdio(&image, stream, 0, rgb_top_row_first.data(), 0, nullptr) != 0;
        // A fault of the stream is reported, with its cause, by write_atomically.
        if (!encoded && std::ferror(stream) == 0) {
            throw std::runtime_error(
                fmt::format("cannot encode '{}': {}", file.string(), image.message));
        }
    });
}

} // namespace hexplanet
