#include "world/shapes/course.hpp"

#include <hexplanet/edits.hpp>

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <limits>
#include <stdexcept>

namespace hexplanet {
namespace {

void validate_path(std::span<const LatLon> path) {
    if (path.empty() || path.size() > Shape::max_points) {
        throw std::invalid_argument(fmt::format("a shape has {} points; give from 1 to {}",
                                                path.size(), Shape::max_points));
    }
    glm::dvec3 last{};
    for (const LatLon place : path) {
        if (!(std::abs(place.lat) <= 90) || !std::isfinite(place.lon)) {
            throw std::invalid_argument(
                fmt::format("{},{} is no place on the globe; give a latitude from -90 to 90",
                            place.lat, place.lon));
        }
        const glm::dvec3 point = to_direction(place);
        if (glm::length(point + last) < 1e-6) {
            throw std::invalid_argument(
                "no one way leads between opposite points; give another between them");
        }
        last = point;
    }
}

} // namespace

bool operator==(const Shape& a, const Shape& b) {
    return a.kind == b.kind && a.width_rad == b.width_rad && a.height_m == b.height_m &&
           std::ranges::equal(a.path, b.path,
                              [](LatLon p, LatLon q) { return p.lat == q.lat && p.lon == q.lon; });
}

std::span<const std::string_view> shape_kind_names() {
    static constexpr std::string_view names[] = {"land",  "sea",   "range", "lake",
                                                 "river", "raise", "smooth"};
    return names;
}

void validate(const Shape& shape) {
    if (shape.kind > Shape::Kind::smooth) {
        throw std::invalid_argument("a shape is of no known kind; give one of Shape::Kind");
    }
    validate_path(shape.path);
    const bool is_bare_river = shape.kind == Shape::Kind::river && shape.width_rad == 0;
    if (!is_bare_river &&
        !(shape.width_rad >= Shape::min_width_rad && shape.width_rad <= Shape::max_width_rad)) {
        throw std::invalid_argument(
            fmt::format("a width of {:g} km is out of range; give from 1 to {}",
                        shape.width_rad * planet_radius_km,
                        static_cast<int>(Shape::max_width_rad * planet_radius_km)));
    }
    constexpr int most_m = std::numeric_limits<std::int16_t>::max();
    const int least_m = shape.kind == Shape::Kind::range ? 1 : -most_m;
    if (shape.height_m < least_m || shape.height_m > most_m) {
        throw std::invalid_argument(
            fmt::format("a height of {} m is out of range; give from {} to {}", shape.height_m,
                        least_m, most_m));
    }
}

std::vector<Shape> shapes_of(const Edits& edits) {
    std::vector<Shape> shapes;
    for (const auto& stroke : edits) {
        if (const std::optional<Shape>& shape = stroke->shape) {
            shapes.push_back(*shape);
        }
    }
    return shapes;
}

Edits without_shape(Edits edits, std::size_t index) {
    std::size_t count = 0;
    if (std::erase_if(edits,
                      [&](const auto& stroke) { return stroke->shape && count++ == index; }) == 0) {
        throw std::out_of_range(
            fmt::format("there is no shape {}; the planet has {}, counted from 0", index, count));
    }
    return edits;
}

std::optional<std::size_t> shape_at(const Edits& edits, const glm::dvec3& place, double slack_rad) {
    const std::vector<Shape> shapes = shapes_of(edits);
    for (std::size_t index = shapes.size(); index-- > 0;) {
        const Shape& shape = shapes[index];
        if (Course(shape.path).distance_rad(glm::normalize(place)) <=
            shape.width_rad / 2 + slack_rad) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace hexplanet
