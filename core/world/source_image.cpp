#include <hexplanet/source_image.hpp>

#include "world/read_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <algorithm>
#include <climits>
#include <stdexcept>

namespace hexplanet {
namespace {

[[noreturn]] void refuse(std::string_view name, std::string_view cause, std::string_view remedy) {
    throw std::runtime_error(fmt::format("cannot use the image '{}': {}; {}", name, cause, remedy));
}

std::string size_remedy() {
    return fmt::format("scale it down to at most {} million pixels, such as 21600x10800",
                       SourceImage::max_pixels / 1'000'000);
}

} // namespace

SourceImage::SourceImage(std::string name, std::string bytes)
    : name_(std::move(name)), bytes_(std::move(bytes)) {
    if (!is_png_or_jpeg(bytes_)) {
        refuse(name_, "it is not a PNG or JPEG file", "convert it to PNG");
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes_.data());
    const auto size = static_cast<int>(bytes_.size());
    if (stbi_info_from_memory(data, size, &width_px_, &height_px_, nullptr) == 0) {
        refuse(name_, "its header is damaged or gives too large a size",
               "export it again, or " + size_remedy());
    }
    if (std::int64_t{width_px_} * height_px_ > max_pixels) {
        refuse(name_, fmt::format("{}x{} is too large", width_px_, height_px_), size_remedy());
    }
    pixels_.reset(stbi_load_16_from_memory(data, size, &width_px_, &height_px_, nullptr, 1),
                  stbi_image_free);
    if (!pixels_) {
        refuse(name_, "it is damaged or cut short", "copy or export it again");
    }
    for (int y = 0; y < height_px_; ++y) {
        const auto [low, high] = std::ranges::minmax(row(y));
        darkest_ = std::min(darkest_, low);
        brightest_ = std::max(brightest_, high);
    }
}

std::shared_ptr<const SourceImage> load_image(const std::filesystem::path& file) {
    std::string bytes;
    try {
        bytes = read_file(file, INT_MAX);
    } catch (const std::runtime_error& error) {
        refuse(file.string(), error.what(), "give the path of a PNG or JPEG file");
    }
    return std::make_shared<const SourceImage>(file.filename().string(), std::move(bytes));
}

const std::string& image_name(const SourceImage& image) {
    return image.name();
}

} // namespace hexplanet
