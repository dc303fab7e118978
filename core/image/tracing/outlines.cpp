// The paper is parted at every narrow place by a watershed on the distance from the ink (Vincent
// and Soille, 1991). Whether such a place is a gap in a line or the mouth of a bay then follows
// from the longer borders: two basins with ink between them lie on opposite sides of the coast.
#include "image/tracing/outlines.hpp"

#include "image/tracing/marginalia.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <utility>

namespace hexplanet {
namespace {

/// A gap is at most twice this share of the longer side wide.
constexpr int sides_to_half_gap = 60;
/// A line parts two basins if it is this many times as long as its gaps.
constexpr int ink_to_gap = 4;

/// Steps to the nearest ink or edge, up to `most`.
Plane distances_from(const Plane& lines, int most) {
    Plane steps = lines;
    const auto sweep = [&](int x, int y, int back) {
        const auto before = [&](int u, int v) {
            const bool is_inside = u >= 0 && v >= 0 && u < lines.width_px && v < lines.height_px;
            return is_inside ? steps.values[steps.index(u, v)] : 0;
        };
        std::uint8_t& here = steps.values[steps.index(x, y)];
        here = std::min<int>(here, 1 + std::min(before(x + back, y), before(x, y + back)));
    };
    std::ranges::transform(lines.values, steps.values.begin(),
                           [&](std::uint8_t ink) { return ink != 0 ? 0 : most; });
    for (int y = 0; y < lines.height_px; ++y) {
        for (int x = 0; x < lines.width_px; ++x) {
            sweep(x, y, -1);
        }
    }
    for (int y = lines.height_px - 1; y >= 0; --y) {
        for (int x = lines.width_px - 1; x >= 0; --x) {
            sweep(x, y, 1);
        }
    }
    return steps;
}

struct Basins {
    /// For each pixel, from 1; 0 where there is no paper at all.
    std::vector<std::uint32_t> of_pixel;
    std::uint32_t count = 1;
};

/// A basin starts at each widest place that is at least `least_room_px` from the ink.
Basins basins_of(const Plane& lines, int least_room_px) {
    const int most = std::clamp(lines.longer_side_px() / sides_to_half_gap, least_room_px, 255);
    const Plane room = distances_from(lines, most);
    std::vector<std::vector<std::uint32_t>> by_room(most + 1);
    for (std::uint32_t pixel = 0; pixel < room.values.size(); ++pixel) {
        by_room[room.values[pixel]].push_back(pixel);
    }
    Basins basins{std::vector<std::uint32_t>(room.values.size())};
    std::vector<std::uint32_t>& basin = basins.of_pixel;
    std::vector<std::size_t> queue;
    const auto flood = [&](int level) {
        for (std::size_t k = 0; k < queue.size(); ++k) {
            room.for_neighbours(queue[k], [&](std::size_t next) {
                if (basin[next] == 0 && room.values[next] >= level) {
                    basin[next] = basin[queue[k]];
                    queue.push_back(next);
                }
            });
        }
        queue.clear();
    };
    for (int level = most; level >= 0; --level) {
        for (const std::uint32_t pixel : by_room[level]) {
            room.for_neighbours(pixel, [&](std::size_t next) {
                if (basin[next] != 0) {
                    queue.push_back(next);
                }
            });
        }
        flood(level);
        for (const std::uint32_t pixel : by_room[level]) {
            if (basin[pixel] == 0 && level >= least_room_px) {
                basin[pixel] = basins.count++;
                queue.push_back(pixel);
                flood(level);
            }
        }
    }
    return basins;
}

/// For each basin, how surely each of its neighbours is across the coast from it; negative for
/// one on the same side.
using Borders = std::vector<std::map<std::uint32_t, std::int64_t>>;

Borders borders_between(const Basins& basins, const Plane& lines) {
    Borders borders(basins.count);
    for (std::size_t pixel = 0; pixel < lines.values.size(); ++pixel) {
        lines.for_neighbours(pixel, [&](std::size_t next) {
            if (const auto a = basins.of_pixel[pixel], b = basins.of_pixel[next]; a != b) {
                borders[a][b] += (lines.values[pixel] | lines.values[next]) != 0 ? 1 : -ink_to_gap;
            }
        });
    }
    return borders;
}

/// Union–find, in which each basin also knows whether it is on its root's side of the coast.
class Sides {
public:
    explicit Sides(std::uint32_t count) : parent_(count), size_(count, 1), is_opposite_(count) {
        std::iota(parent_.begin(), parent_.end(), 0);
    }

    std::pair<std::uint32_t, bool> root_and_side(std::uint32_t basin) const {
        bool is_opposite = false;
        for (; parent_[basin] != basin; basin = parent_[basin]) {
            is_opposite = is_opposite != is_opposite_[basin];
        }
        return {basin, is_opposite};
    }
    bool side(std::uint32_t basin) const { return root_and_side(basin).second; }

    /// Does nothing if their sides are settled already.
    void join(std::uint32_t a, std::uint32_t b, bool are_opposite) {
        auto [small, side_a] = root_and_side(a);
        auto [large, side_b] = root_and_side(b);
        if (small == large) {
            return;
        }
        if (size_[small] > size_[large]) {
            std::swap(small, large);
        }
        parent_[small] = large;
        size_[large] += size_[small];
        is_opposite_[small] = (side_a != side_b) != are_opposite;
    }

private:
    std::vector<std::uint32_t> parent_;
    std::vector<std::uint32_t> size_;
    std::vector<bool> is_opposite_;
};

/// Merges across the surest border, again and again, and adds up the borders that then coincide.
Sides sides_of(Borders borders) {
    Sides sides(static_cast<std::uint32_t>(borders.size()));
    std::priority_queue<std::tuple<std::int64_t, std::uint32_t, std::uint32_t>> surest;
    for (std::uint32_t a = 0; a < borders.size(); ++a) {
        for (const auto& [b, vote] : borders[a]) {
            surest.emplace(std::abs(vote), a, b);
        }
    }
    while (!surest.empty()) {
        auto [certainty, gone, kept] = surest.top();
        surest.pop();
        const auto border = borders[gone].find(kept);
        if (border == borders[gone].end() || std::abs(border->second) != certainty) {
            continue;
        }
        const bool are_opposite = border->second > 0;
        if (borders[gone].size() > borders[kept].size()) {
            std::swap(gone, kept);
        }
        sides.join(gone, kept, are_opposite);
        for (const auto& [other, vote] : std::exchange(borders[gone], {})) {
            borders[other].erase(gone);
            if (other != kept) {
                const std::int64_t sum = borders[kept][other] += are_opposite ? -vote : vote;
                borders[other][kept] = sum;
                surest.emplace(std::abs(sum), kept, other);
            }
        }
    }
    return sides;
}

/// A basin in the largest area of one side, which may go on across the left and right edges.
std::uint32_t basin_in_largest_area(const Basins& basins, const Plane& lines,
                                    const Borders& borders, const Sides& sides) {
    Sides areas(basins.count);
    const auto join_if_alike = [&](std::uint32_t a, std::uint32_t b) {
        if (sides.side(a) == sides.side(b)) {
            areas.join(a, b, false);
        }
    };
    for (std::uint32_t a = 0; a < borders.size(); ++a) {
        for (const auto& [b, vote] : borders[a]) {
            join_if_alike(a, b);
        }
    }
    for (int y = 0; y < lines.height_px; ++y) {
        join_if_alike(basins.of_pixel[lines.index(0, y)],
                      basins.of_pixel[lines.index(lines.width_px - 1, y)]);
    }
    std::vector<std::size_t> sizes_px(basins.count);
    for (const std::uint32_t basin : basins.of_pixel) {
        ++sizes_px[areas.root_and_side(basin).first];
    }
    return static_cast<std::uint32_t>(std::ranges::max_element(sizes_px) - sizes_px.begin());
}

} // namespace

Plane inside_outlines(Plane lines, bool is_photograph) {
    erase_lettering(lines);
    const int pinhole_px = is_photograph ? 1 + lines.longer_side_px() / 800 : 0;
    const Basins basins = basins_of(lines, pinhole_px + 1);
    const Borders borders = borders_between(basins, lines);
    const Sides sides = sides_of(borders);
    const bool outside = sides.side(basin_in_largest_area(basins, lines, borders, sides));
    std::ranges::transform(basins.of_pixel, lines.values.begin(), [&](std::uint32_t basin) {
        return sides.side(basin) == outside ? 0 : Plane::set;
    });
    clear_framed_margin(lines);
    return lines;
}

} // namespace hexplanet
