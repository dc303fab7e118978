#include "world/shapes/course.hpp"

#include "world/noise/noise_field.hpp"
#include "world/tectonics/curves.hpp"

#include <glm/geometric.hpp>

namespace hexplanet {
namespace {

/// So short a chord sags less than a kilometre below its arc.
constexpr double longest_leg = 0.035;

void add_legs(const glm::dvec3& from, const glm::dvec3& to, std::vector<glm::vec3>& points) {
    if (glm::distance(from, to) <= longest_leg) {
        points.emplace_back(to);
        return;
    }
    const glm::dvec3 middle = glm::normalize(from + to);
    add_legs(from, middle, points);
    add_legs(middle, to, points);
}

struct Leg {
    glm::vec3 start, step;
    float per_squared_length;

    Leg(const glm::vec3& from, const glm::vec3& to)
        : start(from), step(to - from), per_squared_length(1 / (glm::dot(step, step) + 1e-16F)) {}

    template <class Float>
    HEXPLANET_KERNEL Float squared_chord_to(Float x, Float y, Float z) const {
        x -= start.x;
        y -= start.y;
        z -= start.z;
        const Float along = (x * step.x + y * step.y + z * step.z) * per_squared_length;
        const Float share = lanes::min<Float>(lanes::max<Float>(along, Float{}), Float{} + 1.0F);
        x -= share * step.x;
        y -= share * step.y;
        z -= share * step.z;
        return x * x + y * y + z * z;
    }
    float chord_to(const glm::vec3& place) const {
        return std::sqrt(squared_chord_to(place.x, place.y, place.z));
    }
};

/// 2 asin(chord / 2), by its series, which unlike libm's is the same everywhere.
template <class Float>
HEXPLANET_KERNEL Float arc_of(Float chord) {
    return chord * lanes::polynomial(chord * chord,
                                     std::array{1.0F, 1.0F / 24, 3.0F / 640, 5.0F / 7168, 0.0002F});
}

} // namespace

Course::Course(std::span<const LatLon> path) {
    glm::dvec3 last = to_direction(path.front());
    points_.emplace_back(last);
    for (const LatLon place : path.subspan(path.size() > 1 ? 1 : 0)) {
        const glm::dvec3 next = to_direction(place);
        add_legs(last, next, points_);
        last = next;
    }
}

float Course::distance_rad(const glm::vec3& place) const {
    float chord = 2;
    for (std::size_t k = 1; k < points_.size(); ++k) {
        chord = std::min(chord, Leg(points_[k - 1], points_[k]).chord_to(place));
    }
    return arc_of(chord);
}

PointBatch::Values Course::distances_rad(const PointBatch& places, float reach_rad) const {
    PointBatch::Values out{};
    if (places.count == 0) {
        return out;
    }
    // Only the legs that could be nearest to one of the places.
    const std::size_t half = places.count / 2;
    const glm::vec3 middle{places.x[half], places.y[half], places.z[half]};
    float squared_spread = 0;
    for (std::size_t i = 0; i < places.count; ++i) {
        const glm::vec3 step = glm::vec3{places.x[i], places.y[i], places.z[i]} - middle;
        squared_spread = std::max(squared_spread, glm::dot(step, step));
    }
    const float spread = std::sqrt(squared_spread);
    const float farthest = std::min(distance_rad(middle) + spread, reach_rad) + spread;
    std::vector<Leg> legs;
    for (std::size_t k = 1; k < points_.size(); ++k) {
        if (const Leg leg(points_[k - 1], points_[k]); leg.chord_to(middle) <= farthest) {
            legs.push_back(leg);
        }
    }

    run_kernel([&]<class L>(L) HEXPLANET_INLINE {
        using C = Curves<L>;
        for (std::size_t i = 0; i < places.count; i += L::count) {
            const auto [x, y, z] = point_of<L>(places, i);
            auto least = C::all(4);
            for (const Leg& leg : legs) {
                least = C::min(least, leg.squared_chord_to(x, y, z));
            }
            L::store(arc_of(C::sqrt(least)), &out[i]);
        }
    });
    return out;
}

std::vector<Cell> Course::cells_on(const Grid& grid) const {
    return cells_through(grid, points_);
}

std::vector<Cell> cells_through(const Grid& grid, std::span<const glm::vec3> places) {
    std::vector<Cell> cells{grid.cell_at(glm::dvec3(places.front()))};
    for (const glm::vec3& place : places) {
        const std::vector<Cell> line = grid.line(cells.back(), grid.cell_at(glm::dvec3(place)));
        cells.insert(cells.end(), line.begin() + 1, line.end());
    }
    return cells;
}

} // namespace hexplanet
