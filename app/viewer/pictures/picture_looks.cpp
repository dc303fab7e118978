#include "viewer/pictures/picture_looks.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace hexplanet {
namespace {

/// Single opaque pixels, since means would make up colours along every edge.
std::vector<Colour> samples_of(const DecodedImage<Colour>& image) {
    constexpr int samples_a_side = 64;
    std::vector<Colour> samples;
    for (int k = 0; k < samples_a_side * samples_a_side; ++k) {
        const auto middle_px = [](std::size_t sample, int side_px) {
            return (2 * sample + 1) * side_px / (2 * samples_a_side);
        };
        const std::size_t index = middle_px(k / samples_a_side, image.height_px) * image.width_px +
                                  middle_px(k % samples_a_side, image.width_px);
        if (!image.is_clear(index)) {
            samples.push_back(image.all()[index]);
        }
    }
    return samples;
}

bool are_alike(Colour a, Colour b) {
    constexpr int jpeg_noise = 10;
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) <= jpeg_noise;
}

void remove_commonest(std::vector<Colour>& samples) {
    constexpr std::size_t candidates = 32;
    Colour commonest;
    std::ptrdiff_t most = 0;
    for (std::size_t k = 0; k < samples.size(); k += samples.size() / candidates + 1) {
        const auto count = std::ranges::count_if(samples, std::bind_front(are_alike, samples[k]));
        if (count > most) {
            most = count;
            commonest = samples[k];
        }
    }
    std::erase_if(samples, std::bind_front(are_alike, commonest));
}

bool has_few_colours(std::vector<Colour> samples) {
    constexpr int colours_of_land = 5;
    // The sea is flat even from space, so the rest is judged without it.
    remove_commonest(samples);
    const std::size_t land = samples.size();
    for (int k = 0; k < colours_of_land; ++k) {
        remove_commonest(samples);
    }
    return 5 * samples.size() <= land;
}

bool is_mostly_paper(const std::vector<Colour>& samples) {
    constexpr int darkest_shadow = 110;
    const auto light = std::ranges::count_if(
        samples, [](Colour colour) { return colour.r + colour.g + colour.b > 3 * darkest_shadow; });
    return 4 * light >= 3 * std::ssize(samples);
}

} // namespace

PictureLooks looks_of(const DecodedImage<Colour>& image) {
    const std::vector<Colour> samples = samples_of(image);
    return {has_few_colours(samples), is_mostly_paper(samples)};
}

} // namespace hexplanet
