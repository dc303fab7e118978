#include "image/tracing/ink.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

constexpr std::size_t most_pixels_to_trace = 5'000'000;
/// A line is at most twice this share of the longer side wide.
constexpr int sides_to_reach = 80;

/// The darkest tone in each block of pixels, so that no line is lost.
Plane tones_of(const DecodedImage<Colour>& image, auto tone_at) {
    int block_px = 1;
    while (image.size() / block_px / block_px > most_pixels_to_trace) {
        ++block_px;
    }
    const auto blocks = [&](int side_px) { return (side_px + block_px - 1) / block_px; };
    Plane tones(blocks(image.width_px), blocks(image.height_px), 255);
    std::size_t pixel = 0;
    for (int y = 0; y < image.height_px; ++y) {
        std::uint8_t* tone = &tones.values[tones.index(0, y / block_px)];
        for (int left = 0; left < image.width_px; left += block_px, ++tone) {
            for (int x = left; x < std::min(left + block_px, image.width_px); ++x) {
                *tone = std::min<std::uint8_t>(*tone, tone_at(pixel++));
            }
        }
    }
    return tones;
}

Ink dark_ink(const Plane& sharp, bool is_photograph) {
    const Plane tones = is_photograph ? softened(sharp) : sharp;
    const Plane paper = without_thin_dark_marks(tones, tones.longer_side_px() / sides_to_reach);
    // As a share of the paper's light, which a shadow does not change.
    Plane contrast = tones;
    std::ranges::transform(paper.values, tones.values, contrast.values.begin(),
                           [](int lit, int tone) { return 255 * (lit - tone) / (lit + 16); });
    const int grain = quantile(contrast, 0.5);
    const int grain_spread = grain - quantile(contrast, 0.16);
    const int faintest_line =
        grain + std::max({6 * grain_spread, 14, (quantile(contrast, 0.999) - grain) / 4});
    for (std::uint8_t& value : contrast.values) {
        value = value >= faintest_line ? Plane::set : 0;
    }
    const int half_dark = (quantile(tones, 0.001) + quantile(tones, 0.999)) / 2;
    const auto filled =
        std::ranges::count_if(paper.values, [&](int tone) { return tone < half_dark; });
    return {contrast, static_cast<double>(filled) / double(paper.values.size())};
}

} // namespace

std::vector<Ink> inks_in(const DecodedImage<Colour>& image, bool is_photograph) {
    const auto ink_by = [&](auto tone_at) {
        return dark_ink(tones_of(image, tone_at), is_photograph);
    };
    if (2 * static_cast<std::size_t>(std::count(image.clear.begin(), image.clear.end(), true)) >
        image.size()) {
        return {ink_by([&](std::size_t pixel) { return image.clear[pixel] ? 255 : 0; })};
    }
    if (1000 * static_cast<std::size_t>(std::count(image.clear.begin(), image.clear.end(), true)) >
        image.size()) {
        return {};
    }
    // Ink of any colour takes away at least one of the three.
    return {ink_by([pixels = image.all()](std::size_t k) {
                return std::min({pixels[k].r, pixels[k].g, pixels[k].b});
            }),
            ink_by([pixels = image.all()](std::size_t k) {
                return 255 - std::max({pixels[k].r, pixels[k].g, pixels[k].b});
            })};
}

} // namespace hexplanet
