#include "viewer/tools/ground_lines.hpp"

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hexplanet {
namespace {

constexpr double pi = std::numbers::pi;
constexpr double longest_step_rad = pi / 180;
constexpr double turn_step_rad = pi / 48;
/// However long a line is, it takes about this many steps at most.
constexpr double most_steps = 1500;

/// A stretch of a great circle.
struct Leg {
    glm::dvec3 from;
    glm::dvec3 to;
    /// The circle's pole, to the left of one who walks it.
    glm::dvec3 left;
    double length_rad = 0;

    glm::dvec3 at(double share) const {
        return std::cos(share * length_rad) * from +
               std::sin(share * length_rad) * cross(left, from);
    }
    /// The cosine of its distance from a place.
    double closeness(const glm::dvec3& place) const {
        const bool is_beside = dot(cross(left, from), place) > 0 && dot(cross(to, left), place) > 0;
        return is_beside ? length(cross(left, place)) : std::max(dot(from, place), dot(to, place));
    }
};

/// A path that stays in one place has one leg, of no length.
std::vector<Leg> legs_of(std::span<const glm::dvec3> path) {
    std::vector<Leg> legs;
    glm::dvec3 from = path.front();
    for (const glm::dvec3& to : path) {
        if (const glm::dvec3 left = cross(from, to); length(left) > 1e-9) {
            legs.push_back({from, to, normalize(left), arc_rad(from, to)});
            from = to;
        }
    }
    if (legs.empty()) {
        const glm::dvec3 other = std::abs(from.y) < 0.5 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0);
        legs.push_back({from, from, normalize(cross(from, other))});
    }
    return legs;
}

double step_along_rad(std::span<const Leg> legs, double wanted_rad) {
    double length_rad = 0;
    for (const Leg& leg : legs) {
        length_rad += leg.length_rad;
    }
    return std::max(std::min(wanted_rad, longest_step_rad), length_rad / most_steps);
}

/// From 0 up to, but not at, 1.
std::vector<double> shares_of(double whole, double step) {
    std::vector<double> shares(static_cast<std::size_t>(std::max(1., std::ceil(whole / step))));
    for (std::size_t k = 0; k < shares.size(); ++k) {
        shares[k] = static_cast<double>(k) / static_cast<double>(shares.size());
    }
    return shares;
}

/// Out along the left side, round the end and back. It runs inside the shape at bends and loops.
GroundLine walk_around(std::vector<Leg> legs, double radius_rad) {
    const double step_rad = step_along_rad(legs, radius_rad / 24);
    for (std::size_t k = legs.size(); k-- > 0;) {
        legs.push_back({legs[k].to, legs[k].from, -legs[k].left, legs[k].length_rad});
    }
    GroundLine walk;
    const auto add = [&](const glm::dvec3& place, const glm::dvec3& outwards) {
        walk.push_back(std::cos(radius_rad) * place + std::sin(radius_rad) * outwards);
    };
    for (std::size_t k = 0; k < legs.size(); ++k) {
        const Leg& leg = legs[k];
        for (const double share : shares_of(leg.length_rad, step_rad)) {
            add(leg.at(share), leg.left);
        }
        const glm::dvec3 ahead = cross(leg.left, leg.to);
        const glm::dvec3& next_left = legs[(k + 1) % legs.size()].left;
        const double turn_rad = dot(next_left, ahead) > -1e-9 ? arc_rad(leg.left, next_left) : 0;
        for (const double share : shares_of(turn_rad, turn_step_rad)) {
            add(leg.to, std::cos(share * turn_rad) * leg.left + std::sin(share * turn_rad) * ahead);
        }
    }
    walk.push_back(walk.front());
    return walk;
}

} // namespace

double arc_rad(const glm::dvec3& from, const glm::dvec3& to) {
    return std::atan2(length(cross(from, to)), dot(from, to));
}

GroundLine line_through(std::span<const glm::dvec3> path) {
    const std::vector<Leg> legs = legs_of(path);
    const double step_rad = step_along_rad(legs, longest_step_rad);
    GroundLine line;
    for (const Leg& leg : legs) {
        for (const double share : shares_of(leg.length_rad, step_rad)) {
            line.push_back(leg.at(share));
        }
    }
    line.push_back(path.back());
    return line;
}

std::vector<GroundLine> outline_around(std::span<const glm::dvec3> path, double radius_rad) {
    // Each point of the walk is held against each leg, so a very long path is thinned.
    const std::size_t stride = path.size() / 1000 + 1;
    GroundLine thinned;
    for (std::size_t k = 0; k < path.size(); k += stride) {
        thinned.push_back(path[k]);
    }
    thinned.push_back(path.back());
    const std::vector<Leg> legs = legs_of(thinned);
    // The margin lets the pieces meet at the inside of a bend.
    const double inside = std::cos(0.99 * radius_rad);
    std::vector<GroundLine> pieces(1);
    for (const glm::dvec3& place : walk_around(legs, radius_rad)) {
        if (std::ranges::none_of(legs,
                                 [&](const Leg& leg) { return leg.closeness(place) > inside; })) {
            pieces.back().push_back(place);
        } else if (!pieces.back().empty()) {
            pieces.emplace_back();
        }
    }
    return pieces;
}

} // namespace hexplanet
