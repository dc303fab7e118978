#include "viewer/files/screenshot.hpp"

#include "base/system/streams.hpp"
#include "io/maps/png.hpp"

#include <fmt/core.h>

#include <cerrno>

namespace hexplanet {
namespace {

/// Creates the file as well, so that nobody else can take the name.
std::filesystem::path claim_new_file(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        std::filesystem::path file = folder / fmt::format("hexplanet-{:03}.png", number);
        if (open_stream(file, StreamUse::write_new)) {
            return file;
        }
        if (const int cause = errno; cause != EEXIST) {
            throw std::runtime_error(
                fmt::format("cannot save a picture in {} ({}); make that folder writable",
                            folder.string(), std::generic_category().message(cause)));
        }
    }
}

} // namespace

std::filesystem::path write_screenshot(const std::filesystem::path& folder, SizePx size,
                                       std::span<const std::uint8_t> rgb) {
    std::filesystem::path file = claim_new_file(folder);
    try {
        write_png(file, size.width, size.height, rgb);
    } catch (...) {
        std::filesystem::remove(file);
        throw;
    }
    return file;
}

} // namespace hexplanet
