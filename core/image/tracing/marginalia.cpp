#include "image/tracing/marginalia.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <limits>
#include <span>

namespace hexplanet {
namespace {

/// Both corners are inside it.
struct Box {
    glm::ivec2 least{std::numeric_limits<int>::max()};
    glm::ivec2 most{-1};

    void include(glm::ivec2 at) {
        least = min(least, at);
        most = max(most, at);
    }
    glm::ivec2 size() const { return most - least + 1; }
};

/// Pixels of ink that touch, if only at corners.
struct Mark {
    std::vector<glm::ivec2> pixels;
    Box box;
    bool has_hole = false;
};

bool is_set(const Plane& mask, glm::ivec2 at) {
    return at.x >= 0 && at.y >= 0 && at.x < mask.width_px && at.y < mask.height_px &&
           mask.values[mask.index(at.x, at.y)] != 0;
}

/// By the Euler characteristic of its pixels, as closed squares.
bool has_hole(const Plane& lines, std::span<const glm::ivec2> pixels) {
    int characteristic = 0;
    for (const glm::ivec2 at : pixels) {
        // A corner or an edge counts with the first pixel that has it.
        const auto is_clear = [&](int x, int y) { return !is_set(lines, at + glm::ivec2(x, y)); };
        const bool left = is_clear(-1, 0);
        const bool above = is_clear(0, -1);
        const int corners =
            1 + int{left} + int{above && is_clear(1, -1)} + int{left && above && is_clear(-1, -1)};
        characteristic += corners - (2 + int{left} + int{above}) + 1;
    }
    return characteristic < 1;
}

/// Those of a letter's size, from left to right.
std::vector<Mark> small_marks(const Plane& lines) {
    const int longest_px = lines.longer_side_px() / 20;
    const int shortest_px = std::max(lines.longer_side_px() / 250, 4);
    Plane left = lines;
    std::vector<Mark> marks;
    Mark mark;
    const auto take = [&](glm::ivec2 at) {
        if (is_set(left, at)) {
            left.values[left.index(at.x, at.y)] = 0;
            mark.pixels.push_back(at);
            mark.box.include(at);
        }
    };
    for (int y = 0; y < lines.height_px; ++y) {
        for (int x = 0; x < lines.width_px; ++x) {
            take({x, y});
            if (mark.pixels.empty()) {
                continue;
            }
            // NOLINTNEXTLINE(modernize-loop-convert): it grows on the way.
            for (std::size_t k = 0; k < mark.pixels.size(); ++k) {
                for (int around = 0; around < 9; ++around) {
                    take(mark.pixels[k] + glm::ivec2(around % 3 - 1, around / 3 - 1));
                }
            }
            if (const glm::ivec2 size = mark.box.size();
                size.y >= shortest_px && std::max(size.x, size.y) <= longest_px) {
                mark.has_hole = has_hole(lines, mark.pixels);
                marks.push_back(std::move(mark));
            }
            mark = {};
        }
    }
    std::ranges::sort(marks, {}, [](const Mark& one) { return one.box.least.x; });
    return marks;
}

/// Whether `next`, which starts no further left, could be the next letter.
bool follows(const Box& letter, const Box& next) {
    const auto [low_px, high_px] = std::minmax({letter.size().y, next.size().y});
    const int shared_px =
        std::min(letter.most.y, next.most.y) - std::max(letter.least.y, next.least.y);
    return high_px <= 2 * low_px && 10 * shared_px >= 6 * low_px &&
           2 * (next.least.x - letter.most.x) <= high_px;
}

} // namespace

void erase_lettering(Plane& lines) {
    const std::vector<Mark> marks = small_marks(lines);
    std::vector<bool> is_read(marks.size());
    for (std::size_t first = 0; first < marks.size(); ++first) {
        if (is_read[first]) {
            continue;
        }
        std::vector<const Mark*> word{&marks[first]};
        for (std::size_t k = first + 1;
             k < marks.size() &&
             marks[k].box.least.x <= word.back()->box.most.x + word.back()->box.size().y;
             ++k) {
            if (!is_read[k] && follows(word.back()->box, marks[k].box)) {
                is_read[k] = true;
                word.push_back(&marks[k]);
            }
        }
        if (word.size() < 3 || std::ranges::all_of(word, &Mark::has_hole)) {
            continue;
        }
        for (const Mark* letter : word) {
            for (const glm::ivec2 at : letter->pixels) {
                lines.values[lines.index(at.x, at.y)] = 0;
            }
        }
    }
}

double share_within_any_frame(const Plane& mask) {
    const glm::ivec2 margin = glm::ivec2(mask.width_px, mask.height_px) / 12;
    std::ptrdiff_t count = 0;
    for (int y = margin.y; y < mask.height_px - margin.y; ++y) {
        const auto row =
            std::span(mask.values).subspan(mask.index(margin.x, y), mask.width_px - 2 * margin.x);
        count += std::ranges::count(row, Plane::set);
    }
    return static_cast<double>(count) / static_cast<double>(mask.values.size());
}

void clear_framed_margin(Plane& land) {
    Box sea;
    for (int y = 0; y < land.height_px; ++y) {
        for (int x = 0; x < land.width_px; ++x) {
            if (!is_set(land, {x, y})) {
                sea.include({x, y});
            }
        }
    }
    const glm::ivec2 size(land.width_px, land.height_px);
    if (sea.most.x < 0 || std::min(sea.least.x, sea.least.y) == 0 || sea.most.x == size.x - 1 ||
        sea.most.y == size.y - 1 || 3 * sea.size().x < 2 * size.x ||
        3 * sea.size().y < 2 * size.y) {
        return;
    }
    // No hand draws it straight.
    const int wobble_px = land.longer_side_px() / 60;
    const Box map{sea.least + wobble_px, sea.most - wobble_px};
    int sea_px = 0;
    for (int x = map.least.x; x <= map.most.x; ++x) {
        sea_px += int{!is_set(land, {x, map.least.y})} + int{!is_set(land, {x, map.most.y})};
    }
    for (int y = map.least.y; y <= map.most.y; ++y) {
        sea_px += int{!is_set(land, {map.least.x, y})} + int{!is_set(land, {map.most.x, y})};
    }
    // A sea that land really surrounds is no rectangle.
    if (sea_px < map.size().x + map.size().y) {
        return;
    }
    for (int y = 0; y < land.height_px; ++y) {
        for (int x = 0; x < land.width_px; ++x) {
            if (const glm::ivec2 at(x, y); at != clamp(at, map.least, map.most)) {
                land.values[land.index(x, y)] = 0;
            }
        }
    }
}

} // namespace hexplanet
