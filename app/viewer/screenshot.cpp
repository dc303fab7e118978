#include "viewer/screenshot.hpp"

#include "io/png.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>

namespace hexplanet {
namespace {

/// Creates the file as well, so that nobody else can take the name.
std::filesystem::path claim_new_file(const std::filesystem::path& folder) {
    for (int number = 1;; ++number) {
        std::filesystem::path file = folder / fmt::format("hexplanet-{:03}.png", number);
        if (std::FILE* claimed = std::fopen(file.string().c_str(), "wx")) {
            std::fclose(claimed);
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

std::filesystem::path screenshot_folder() {
    const char* variable = std::getenv("HOME");
    const std::filesystem::path home = variable != nullptr ? variable : ".";
    std::error_code unreadable;
    return is_directory(home / "Pictures", unreadable) ? home / "Pictures" : home;
}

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
