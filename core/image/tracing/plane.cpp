#include "image/tracing/plane.hpp"

#include <algorithm>
#include <array>

namespace hexplanet {
namespace {

/// Gives each pixel the `pick` of itself and the one `offset` away in each direction along an axis.
void spread_by(Plane& plane, int offset_px, bool down, auto pick) {
    const Plane before = plane;
    for (int y = 0; y < plane.height_px; ++y) {
        const auto row = [&](int v) {
            return &before.values[before.index(0, std::clamp(v, 0, plane.height_px - 1))];
        };
        std::uint8_t* out = &plane.values[plane.index(0, y)];
        const int width = plane.width_px;
        for (const int offset : {-offset_px, offset_px}) {
            const std::uint8_t* in = row(down ? y + offset : y);
            const int shift = down ? 0 : std::clamp(offset, -width, width);
            const int first = std::max(-shift, 0);
            const int end = std::min(width - shift, width);
            std::for_each(out, out + first, [&](auto& value) { value = pick(value, in[0]); });
            std::transform(out + first, out + end, in + (first + shift), out + first, pick);
            std::for_each(out + end, out + width,
                          [&](auto& value) { value = pick(value, in[width - 1]); });
        }
    }
}

/// Gives each pixel the `pick` of the square around it. Each pass may treble the side.
void spread(Plane& plane, int reach_px, auto pick) {
    for (int reached = 0; reached < reach_px;) {
        const int offset = std::min(2 * reached + 1, reach_px - reached);
        spread_by(plane, offset, false, pick);
        spread_by(plane, offset, true, pick);
        reached += offset;
    }
}

} // namespace

double Plane::share_set() const {
    return static_cast<double>(std::ranges::count(values, set)) / double(values.size());
}

int quantile(const Plane& plane, double share) {
    std::array<std::size_t, 256> counts{};
    for (const std::uint8_t value : plane.values) {
        ++counts[value];
    }
    const auto wanted = static_cast<std::size_t>(share * double(plane.values.size() - 1));
    int value = 0;
    for (std::size_t seen = counts[0]; seen <= wanted; seen += counts[value]) {
        ++value;
    }
    return value;
}

Plane without_thin_dark_marks(Plane plane, int reach_px) {
    spread(plane, reach_px, [](std::uint8_t a, std::uint8_t b) { return a > b ? a : b; });
    spread(plane, reach_px, [](std::uint8_t a, std::uint8_t b) { return a < b ? a : b; });
    return plane;
}

Plane softened(const Plane& plane) {
    Plane soft = plane;
    for (int y = 0; y < plane.height_px; ++y) {
        for (int x = 0; x < plane.width_px; ++x) {
            const auto in_row = [&](int v) {
                const std::uint8_t* row =
                    &plane.values[plane.index(0, std::clamp(v, 0, plane.height_px - 1))];
                return row[std::max(x - 1, 0)] + 2 * row[x] +
                       row[std::min(x + 1, plane.width_px - 1)];
            };
            soft.values[plane.index(x, y)] =
                static_cast<std::uint8_t>((in_row(y - 1) + 2 * in_row(y) + in_row(y + 1) + 8) / 16);
        }
    }
    return soft;
}

void remove_specks(Plane& mask, std::uint8_t value, std::size_t least_px) {
    std::vector<bool> is_seen(mask.values.size());
    std::vector<std::uint32_t> area;
    const auto take = [&](std::size_t pixel) {
        if (mask.values[pixel] == value && !is_seen[pixel]) {
            is_seen[pixel] = true;
            area.push_back(static_cast<std::uint32_t>(pixel));
        }
    };
    for (std::size_t first = 0; first < mask.values.size(); ++first) {
        area.clear();
        take(first);
        for (std::size_t k = 0; k < area.size(); ++k) { // NOLINT(*-loop-convert): it grows.
            mask.for_neighbours(area[k], take);
        }
        for (std::size_t k = 0; area.size() < least_px && k < area.size(); ++k) {
            mask.values[area[k]] = Plane::set - value;
        }
    }
}

} // namespace hexplanet
