#include "image/tracing/filled_areas.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace hexplanet {
namespace {

using Counts = std::array<double, 256>;

Plane plane_of(const DecodedImage<Colour>& image, auto value_of) {
    Plane plane(image.width_px, image.height_px);
    std::ranges::transform(image.all(), plane.values.begin(), value_of);
    return plane;
}

std::uint8_t brightness(Colour colour) {
    return static_cast<std::uint8_t>((77 * colour.r + 150 * colour.g + 29 * colour.b) >> 8);
}

Counts counts_in(const Plane& plane) {
    std::array<std::size_t, 256> whole{};
    for (const std::uint8_t value : plane.values) {
        ++whole[value];
    }
    Counts counts;
    std::ranges::copy(whole, counts.begin());
    return counts;
}

double sum(const Counts& counts, int first, int end) {
    return std::reduce(counts.begin() + std::clamp(first, 0, 256),
                       counts.begin() + std::clamp(end, 0, 256));
}

struct Split {
    int first_light = 0;
    double dark_mean = 0;
    double light_mean = 0;
};

/// The split that leaves the two sides' means farthest apart for their sizes (Otsu, 1979).
Split best_split(const Counts& counts) {
    Counts moments = counts;
    for (int value = 0; value < 256; ++value) {
        moments[value] *= value;
    }
    Split best;
    double best_spread = 0;
    for (int first = 1; first < 256; ++first) {
        const double dark = sum(counts, 0, first);
        const double light = sum(counts, first, 256);
        if (dark > 0 && light > 0) {
            const Split split{first, sum(moments, 0, first) / dark,
                              sum(moments, first, 256) / light};
            const double gap = split.light_mean - split.dark_mean;
            if (const double spread = dark * light * gap * gap; spread > best_spread) {
                best_spread = spread;
                best = split;
            }
        }
    }
    return best;
}

/// Doubling a tone adds this much to its logarithm, in which a shadow shifts ink and paper alike.
constexpr double stop = 60;

std::uint8_t logarithm(int tone) {
    constexpr double flare = 15;
    return static_cast<std::uint8_t>(stop * std::log2(1 + tone / flare));
}

/// Gives each pixel that is neither 0 nor `set` the value of the nearest that is.
void decide_by_nearest(Plane& mask) {
    const auto is_decided = [&](std::size_t pixel) {
        return mask.values[pixel] == 0 || mask.values[pixel] == Plane::set;
    };
    std::vector<std::size_t> queue;
    for (std::size_t pixel = 0; pixel < mask.values.size(); ++pixel) {
        if (!is_decided(pixel)) {
            mask.for_neighbours(pixel, [&](std::size_t next) {
                if (is_decided(next)) {
                    queue.push_back(next);
                }
            });
        }
    }
    for (std::size_t k = 0; k < queue.size(); ++k) {
        mask.for_neighbours(queue[k], [&](std::size_t next) {
            if (!is_decided(next)) {
                mask.values[next] = mask.values[queue[k]];
                queue.push_back(next);
            }
        });
    }
}

/// How much bluer than red a colour is, unless it is green or violet.
int blueness(Colour colour) {
    return colour.b + 16 < colour.g ? 0 : colour.b - colour.r;
}

} // namespace

std::optional<Plane> opaque_areas(const DecodedImage<Colour>& image) {
    // A few stray pixels are no sea.
    if (1000 * static_cast<std::size_t>(std::count(image.clear.begin(), image.clear.end(), true)) <=
        image.size()) {
        return std::nullopt;
    }
    Plane opaque(image.width_px, image.height_px);
    std::transform(image.clear.begin(), image.clear.end(), opaque.values.begin(),
                   [](bool is_clear) { return is_clear ? 0 : Plane::set; });
    return opaque.share_set() > 0 ? std::optional(std::move(opaque)) : std::nullopt;
}

std::optional<Plane> areas_not_blue(const DecodedImage<Colour>& image) {
    constexpr int least_blueness = 20;
    // Paper in a cold light is faintly blue, and more so in its shadows.
    constexpr int least_contrast = 35;
    constexpr std::uint8_t lettering = 1;

    std::array<double, 3> counts{};
    std::array<double, 3> sums{};
    Plane land = plane_of(image, [&](Colour colour) -> std::uint8_t {
        const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
        const int kind = blueness(colour) > least_blueness ? 0
                         : most < 110 && most - least < 25 ? 1
                                                           : 2;
        ++counts[kind];
        sums[kind] += colour.b - colour.r;
        return kind == 2 ? Plane::set : kind;
    });
    const double others = counts[1] + counts[2];
    if (counts[0] == 0 || 1000 * others < counts[0] ||
        sums[0] / counts[0] - (sums[1] + sums[2]) / others < least_contrast) {
        return std::nullopt;
    }
    Plane not_blue = land;
    std::ranges::replace(not_blue.values, lettering, Plane::set);
    if (counts[1] == 0 || counts[1] > counts[2]) {
        return not_blue;
    }
    Plane unlettered = land;
    std::ranges::replace(unlettered.values, 0, Plane::set);
    unlettered = without_thin_dark_marks(std::move(unlettered), land.longer_side_px() / 300 + 1);
    for (std::size_t k = 0; k < land.values.size(); ++k) {
        land.values[k] = unlettered.values[k] == lettering ? Plane::set : land.values[k];
    }
    decide_by_nearest(land);
    return land;
}

std::optional<Plane> lighter_areas(const DecodedImage<Colour>& image, bool is_photograph) {
    Plane tones = plane_of(image, brightness);
    if (is_photograph) {
        std::array<std::uint8_t, 256> logarithms{};
        std::ranges::generate(logarithms, [tone = 0]() mutable { return logarithm(tone++); });
        std::ranges::transform(softened(tones).values, tones.values.begin(),
                               [&](std::uint8_t tone) { return logarithms[tone]; });
    }
    const Counts counts = counts_in(tones);
    const auto [first_light, dark, light] = best_split(counts);
    const auto part_way = [from = dark, to = light](double share) {
        return static_cast<int>(from + share * (to - from)) + 1;
    };
    const double lesser = std::min(sum(counts, 0, first_light), sum(counts, first_light, 256));
    const double between = sum(counts, part_way(0.4), part_way(0.6));
    if (light - dark < (is_photograph ? stop : 1) ||
        between > std::min(0.04 * sum(counts, 0, 256), 0.25 * lesser)) {
        return std::nullopt;
    }
    for (const int middle = part_way(0.5); std::uint8_t & tone : tones.values) {
        tone = tone >= middle ? Plane::set : 0;
    }
    if (is_photograph) {
        const std::size_t speck_px = tones.values.size() / 5000;
        remove_specks(tones, 0, speck_px);
        remove_specks(tones, Plane::set, speck_px);
    }
    const double share = tones.share_set();
    return share > 0 && share < 1 ? std::optional(std::move(tones)) : std::nullopt;
}

bool has_uneven_paper(const DecodedImage<Colour>& image) {
    const Counts counts = counts_in(plane_of(image, brightness));
    const int first_light = best_split(counts).first_light;
    const bool is_light = sum(counts, first_light, 256) >= sum(counts, 0, first_light);
    const int first = is_light ? first_light : 0;
    const int end = is_light ? 256 : first_light;
    // A drawn file may be filled in several flat tones.
    Counts rest = counts;
    double flat = 0;
    for (int tone = 0; tone < 2; ++tone) {
        const auto peak = std::max_element(rest.begin() + first, rest.begin() + end);
        flat += std::exchange(*peak, 0);
    }
    return flat < 0.6 * sum(counts, first, end);
}

} // namespace hexplanet
