#include "world/terrain/flat_sea.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hexplanet {
namespace {

/// From one 8-bit grey to the next.
constexpr int level = 257;

struct Tone {
    std::uint16_t grey = 0;
    double share = 0;
};

/// The greys of the opaque pixels, from the darkest. A lossy picture has all 256, used or not.
std::vector<Tone> tones_of(const DecodedImage<std::uint16_t>& image, bool is_lossy) {
    const int step = is_lossy ? level : 1;
    std::vector<std::size_t> counts(65536);
    for (std::size_t k = 0; k < image.size(); ++k) {
        counts[(image.all()[k] + step / 2) / step] += image.is_clear(k) ? 0 : 1;
    }
    std::vector<Tone> tones;
    for (int index = 0; index * step <= 0xffff; ++index) {
        if (is_lossy || counts[index] > 0) {
            tones.push_back({static_cast<std::uint16_t>(index * step),
                             static_cast<double>(counts[index]) / double(image.size())});
        }
    }
    return tones;
}

double share_of(std::span<const Tone> tones) {
    return std::accumulate(tones.begin(), tones.end(), 0.0,
                           [](double sum, const Tone& tone) { return sum + tone.share; });
}

/// Of one grey among the first few.
double usual_share(std::span<const Tone> tones) {
    std::vector<Tone> first(tones.begin(), tones.begin() + std::min<int>(tones.size(), 16));
    std::ranges::sort(first, {}, &Tone::share);
    return first.empty() ? 0 : first[first.size() / 2].share;
}

/// Compression leaves ripples beside a cliff, in proportion to its height, and blurs its foot.
std::vector<std::size_t> ripples_in(const DecodedImage<std::uint16_t>& image, int sea_grey) {
    constexpr int block_px = 7;
    constexpr int trough_px = 2;
    constexpr int cliff_to_ripple = 6;
    const auto around = [&](int x, int y, int reach_px) {
        std::pair<int, int> least_and_most{0xffff, 0};
        for (int v = std::max(y - reach_px, 0); v <= y + reach_px && v < image.height_px; ++v) {
            for (int u = std::max(x - reach_px, 0); u <= x + reach_px && u < image.width_px; ++u) {
                const int grey = image.all()[std::size_t{1} * v * image.width_px + u];
                least_and_most = {std::min(least_and_most.first, grey),
                                  std::max(least_and_most.second, grey)};
            }
        }
        return least_and_most;
    };
    std::vector<std::size_t> ripples;
    std::size_t k = 0;
    for (int y = 0; y < image.height_px; ++y) {
        for (int x = 0; x < image.width_px; ++x, ++k) {
            const int rise = image.all()[k] - sea_grey;
            if (rise <= 0 || rise * cliff_to_ripple >= 0xffff) {
                continue;
            }
            const auto [trough, crest] = around(x, y, trough_px);
            if (trough <= sea_grey &&
                (2 * rise < crest - sea_grey ||
                 rise * cliff_to_ripple < around(x, y, block_px).second - sea_grey)) {
                ripples.push_back(k);
            }
        }
    }
    return ripples;
}

std::int16_t depth_m(double from_land_rad) {
    const auto ramp = [&](double from, double to) {
        return std::clamp((from_land_rad - from) / (to - from), 0.0, 1.0);
    };
    return static_cast<std::int16_t>(20 + 120 * ramp(0, 0.015) + 2700 * ramp(0.015, 0.05) +
                                     1160 * ramp(0.05, 0.14));
}

} // namespace

SeaReading guess_sea(const DecodedImage<std::uint16_t>& image, bool is_lossy) {
    constexpr double least_sea_share = 0.02;
    constexpr std::size_t most_noisy_tones = 6;
    constexpr double times_usual = 3;

    const std::vector<Tone> all = tones_of(image, is_lossy);
    if (const double opaque = share_of(all); opaque < 1 - least_sea_share) {
        return {.grey = 0, .noise = std::nullopt};
    }
    const auto sea =
        std::ranges::find_if(all, [](const Tone& tone) { return tone.share >= least_sea_share; });
    if (sea == all.end()) {
        return {};
    }
    const std::span<const Tone> above(sea + 1, all.end());
    const std::size_t may_be_noisy = is_lossy ? std::min(most_noisy_tones, above.size()) : 0;
    const double land_tone_share = usual_share(above.subspan(may_be_noisy));
    std::size_t noisy = 0;
    while (noisy < may_be_noisy && above[noisy].share > times_usual * land_tone_share) {
        ++noisy;
    }
    const double share = sea->share + share_of(above.first(noisy));
    const bool stands_out = sea->share > std::min(times_usual * land_tone_share, 0.25);
    // A few hollows may lie below the sea, and ripples do.
    const bool is_lowest = share_of({all.begin(), sea}) < share / (is_lossy ? 5 : 20);
    if (!stands_out || !is_lowest || share_of(above.subspan(noisy)) == 0) {
        return {};
    }
    // Opaque black becomes 1 beside transparent pixels.
    const auto grey = std::max<std::uint16_t>(sea->grey, image.clear.empty() ? 0 : 1);
    return {grey, is_lossy ? std::optional<std::uint16_t>(noisy * level + level / 2)
                           : std::optional<std::uint16_t>()};
}

void clean_sea(const DecodedImage<std::uint16_t>& image, const SeaReading& sea) {
    if (sea.grey && sea.noise) {
        std::ranges::replace_if(
            image.all(), [top = *sea.grey + *sea.noise](int grey) { return grey <= top; },
            *sea.grey);
        for (const std::size_t ripple : ripples_in(image, *sea.grey)) {
            image.all()[ripple] = *sea.grey;
        }
    }
    for (std::size_t k = 0; k < image.clear.size(); ++k) {
        image.all()[k] = image.clear[k] ? 0 : std::max<std::uint16_t>(image.all()[k], 1);
    }
}

void deepen_flat_sea(const Grid& grid, CellArray<std::int16_t>& elevation_m,
                     const Progress& progress) {
    const std::int16_t plain_m = static_cast<std::int16_t>(-depth_m(1));
    std::ranges::replace_if(
        elevation_m.values, [](int height_m) { return height_m <= 0; }, plain_m);

    std::vector<Cell> ring;
    const auto spread = [&](Cell from, int steps) {
        const auto floor_m =
            static_cast<std::int16_t>(-depth_m((steps - 0.5) * grid.cell_width_rad()));
        for (const Cell next : grid.neighbours(from)) {
            if (elevation_m[next] < floor_m && elevation_m[next] == plain_m) {
                elevation_m[next] = floor_m;
                ring.push_back(next);
            }
        }
    };
    for (Cell cell; grid.contains(cell); ++cell.id) {
        if (cell.id % 65536 == 0) {
            progress.check();
        }
        if (elevation_m[cell] > 0) {
            spread(cell, 1);
        }
    }
    for (int steps = 2; !ring.empty(); ++steps) {
        progress.check();
        for (const Cell cell : std::exchange(ring, {})) {
            spread(cell, steps);
        }
    }
}

} // namespace hexplanet
