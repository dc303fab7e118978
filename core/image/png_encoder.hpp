#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace hexplanet {

struct PngLayout {
    int width_px = 0;
    int height_px = 0;
    /// Grey, grey and alpha, RGB or RGBA.
    int channels = 1;
    /// 8 or 16.
    int bits = 8;
    /// With one channel: the grey that is transparent.
    std::optional<std::uint16_t> clear_grey{};
    std::map<std::string, std::string> texts{};
};

/// A PNG file's bytes. `row` gives each row's samples in turn, in this machine's byte order.
std::string encode_png(const PngLayout& layout, const std::function<const void*(int y)>& row);

} // namespace hexplanet
