#include "mesh/solids/polyhedron.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace hexplanet {
namespace {

using Index = Polyhedron::Index;

/// An edge as seen from one end, with the face on its left.
struct Spoke {
    Index to;
    Index face;
    /// The end of the next spoke, counter-clockwise.
    Index next_to;
};

/// Every vertex's spokes, counter-clockwise from outside.
class Spokes {
public:
    explicit Spokes(const Polyhedron& solid) : starts_(solid.vertices.size() + 1) {
        for (std::size_t face = 0; face < solid.face_count(); ++face) {
            for (const Index vertex : solid.face(face)) {
                ++starts_[vertex];
            }
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        spokes_.resize(starts_.back());
        for (Index face = 0; face < solid.face_count(); ++face) {
            const std::span<const Index> corners = solid.face(face);
            Index before = corners[corners.size() - 2];
            Index vertex = corners.back();
            for (const Index after : corners) {
                spokes_[--starts_[vertex]] = {after, face, before};
                before = std::exchange(vertex, after);
            }
        }
        for (Index vertex = 0; vertex < solid.vertices.size(); ++vertex) {
            for (Index k = starts_[vertex]; k + 1 < starts_[vertex + 1]; ++k) {
                std::swap(spokes_[k + 1], spokes_[find(vertex, spokes_[k].next_to)]);
            }
        }
    }

    std::size_t size() const { return spokes_.size(); }
    std::span<const Spoke> of(Index vertex) const {
        return {spokes_.data() + starts_[vertex], spokes_.data() + starts_[vertex + 1]};
    }
    /// The spoke's number among all.
    Index find(Index from, Index to) const {
        return static_cast<Index>(&*std::ranges::find(of(from), to, &Spoke::to) - spokes_.data());
    }

private:
    std::vector<Index> starts_;
    std::vector<Spoke> spokes_;
};

} // namespace

glm::dvec3 Polyhedron::face_middle(std::size_t k) const {
    glm::dvec3 sum(0);
    for (const Index corner : face(k)) {
        sum += vertices[corner];
    }
    return sum / static_cast<double>(face(k).size());
}

double Polyhedron::face_area(std::size_t k) const {
    const std::span<const Index> corners = face(k);
    const glm::dvec3 a = normalize(vertices[corners[0]]);
    glm::dvec3 b = normalize(vertices[corners[1]]);
    double area = 0;
    for (const Index corner : corners.subspan(2)) {
        // Van Oosterom and Strackee's solid angle of a triangle.
        const glm::dvec3 c = normalize(vertices[corner]);
        area += 2 * std::atan2(dot(a, cross(b - a, c - a)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
        b = c;
    }
    return area;
}

Polyhedron icosahedron_solid() {
    constexpr Index south = 10;
    constexpr Index north = 11;
    Polyhedron solid;
    for (Index k = 0; k < 10; ++k) {
        const double lon_rad = k * std::numbers::pi / 5;
        const bool is_northern = k % 2 == 1;
        solid.vertices.push_back(
            normalize(glm::dvec3(std::cos(lon_rad), is_northern ? 0.5 : -0.5, -std::sin(lon_rad))));
        const Index between = (k + 1) % 10;
        const Index east = (k + 2) % 10;
        solid.add_face(std::array{k, is_northern ? between : south, east});
        solid.add_face(std::array{k, east, is_northern ? north : between});
    }
    solid.vertices.insert(solid.vertices.end(), {{0, -1, 0}, {0, 1, 0}});
    return solid;
}

Polyhedron subdivide(const Polyhedron& solid) {
    const Spokes spokes(solid);
    Polyhedron finer;
    finer.vertices = solid.vertices;
    // 0, being an old vertex, marks an edge that has no middle yet.
    std::vector<Index> middles(spokes.size());
    const auto middle = [&](Index a, Index b) {
        Index& vertex = middles[spokes.find(std::min(a, b), std::max(a, b))];
        if (vertex == 0) {
            vertex = static_cast<Index>(finer.vertices.size());
            finer.vertices.push_back(0.5 * (solid.vertices[a] + solid.vertices[b]));
        }
        return vertex;
    };
    for (std::size_t k = 0; k < solid.face_count(); ++k) {
        const std::span<const Index> old = solid.face(k);
        const std::array inner{middle(old[0], old[1]), middle(old[1], old[2]),
                               middle(old[2], old[0])};
        finer.add_face(inner);
        for (int corner = 0; corner < 3; ++corner) {
            finer.add_face(std::array{old[corner], inner[corner], inner[(corner + 2) % 3]});
        }
    }
    return finer;
}

Polyhedron project(Polyhedron solid) {
    for (glm::dvec3& vertex : solid.vertices) {
        vertex = normalize(vertex);
    }
    return solid;
}

Polyhedron dual(const Polyhedron& solid) {
    Polyhedron result;
    for (std::size_t k = 0; k < solid.face_count(); ++k) {
        double radii = 0;
        for (const Index corner : solid.face(k)) {
            radii += length(solid.vertices[corner]);
        }
        result.vertices.push_back(normalize(solid.face_middle(k)) * radii /
                                  static_cast<double>(solid.face(k).size()));
    }
    const Spokes spokes(solid);
    std::vector<Index> corners;
    for (Index vertex = 0; vertex < solid.vertices.size(); ++vertex) {
        corners.clear();
        std::ranges::transform(spokes.of(vertex), std::back_inserter(corners), &Spoke::face);
        result.add_face(corners);
    }
    return result;
}

Polyhedron truncate(const Polyhedron& solid) {
    const Spokes spokes(solid);
    // A vertex for each spoke, with its number.
    Polyhedron result;
    std::vector<Index> corners;
    for (Index vertex = 0; vertex < solid.vertices.size(); ++vertex) {
        corners.clear();
        for (const Spoke& spoke : spokes.of(vertex)) {
            corners.push_back(static_cast<Index>(result.vertices.size()));
            result.vertices.push_back((2. * solid.vertices[vertex] + solid.vertices[spoke.to]) /
                                      3.);
        }
        result.add_face(corners);
    }
    for (std::size_t k = 0; k < solid.face_count(); ++k) {
        corners.clear();
        Index from = solid.face(k).back();
        for (const Index to : solid.face(k)) {
            corners.insert(corners.end(), {spokes.find(from, to), spokes.find(to, from)});
            from = to;
        }
        result.add_face(corners);
    }
    return result;
}

} // namespace hexplanet
