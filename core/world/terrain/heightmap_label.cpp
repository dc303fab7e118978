#include "world/terrain/heightmap_label.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace hexplanet {
namespace {

constexpr const char* range_keyword = "hexplanet:height-range";
constexpr const char* grid_keyword = "hexplanet:grid";

std::optional<HeightRange> parse_range(const std::string& text) {
    const char* const end = text.data() + text.size();
    HeightRange range;
    const auto black = std::from_chars(text.data(), end, range.black_m);
    if (black.ec != std::errc() || *black.ptr != ',') {
        return std::nullopt;
    }
    const auto white = std::from_chars(black.ptr + 1, end, range.white_m);
    const bool is_sound =
        white.ec == std::errc() && white.ptr == end && std::isnormal(range.white_m - range.black_m);
    return is_sound ? std::optional(range) : std::nullopt;
}

} // namespace

std::map<std::string, std::string> label_texts(HeightRange range) {
    return {{range_keyword, fmt::format("{},{}", range.black_m, range.white_m)}};
}

std::map<std::string, std::string> label_texts(HeightRange range, const Grid& grid) {
    std::map<std::string, std::string> texts = label_texts(range);
    texts[grid_keyword] = grid_label(grid);
    return texts;
}

HeightmapLabel read_label(std::map<std::string, std::string> texts) {
    return {parse_range(texts[range_keyword]), texts[grid_keyword]};
}

std::string grid_label(const Grid& grid) {
    return fmt::format("{},{}", grid.n(), layout_names()[static_cast<int>(grid.layout())]);
}

} // namespace hexplanet
