// Distance: the least lattice distance over every shortest chain of faces, laid flat.
#include "grid/unfolding.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace hexplanet {
namespace icosahedron {
namespace {

struct Unfoldings {
    int count = 0;
    std::array<Unfolding, max_unfoldings> items{};
};

constexpr LaidFace lay_first(int face) {
    return {static_cast<std::int8_t>(face), {{{0, 0}, {1, 0}, {1, 1}}}};
}

/// For each face, the face opposite each of its vertices.
constexpr auto faces_across = [] {
    std::array<std::array<int, 3>, face_count> across{};
    for (int face = 0; face < face_count; ++face) {
        for (int other = 0; other < face_count; ++other) {
            const auto shared = [&](int k) {
                const int vertex = faces[face][k % 3];
                return faces[other][0] == vertex || faces[other][1] == vertex ||
                       faces[other][2] == vertex;
            };
            for (int k = 0; k < 3; ++k) {
                if (other != face && shared(k + 1) && shared(k + 2)) {
                    across[face][k] = other;
                }
            }
        }
    }
    return across;
}();

/// Lays the face beyond the edge that is opposite vertex `apex`.
constexpr LaidFace lay_across(const LaidFace& laid, int apex) {
    const int a = (apex + 1) % 3;
    const int b = (apex + 2) % 3;
    LaidFace next{static_cast<std::int8_t>(faces_across[laid.face][apex])};
    for (int k = 0; k < 3; ++k) {
        const int vertex = faces[next.face][k];
        if (vertex == faces[laid.face][a] || vertex == faces[laid.face][b]) {
            next.corners[k] = laid.corners[vertex == faces[laid.face][a] ? a : b];
            continue;
        }
        for (int axis = 0; axis < 2; ++axis) {
            next.corners[k][axis] = static_cast<std::int8_t>(
                laid.corners[a][axis] + laid.corners[b][axis] - laid.corners[apex][axis]);
        }
    }
    return next;
}

/// Breadth-first search that keeps every shortest chain.
constexpr std::array<Unfoldings, face_count> unfold_from(int first_face) {
    std::array<Unfoldings, face_count> to{};
    to[first_face] = {1, {Unfolding{{lay_first(first_face)}, 1}}};
    for (int length = 1; length < 6; ++length) {
        for (const Unfoldings& reached : to) {
            for (int k = 0; k < reached.count && reached.items[k].length == length; ++k) {
                for (int apex = 0; apex < 3; ++apex) {
                    Unfolding longer = reached.items[k];
                    longer.chain[length] = lay_across(longer.chain[length - 1], apex);
                    ++longer.length;
                    Unfoldings& found = to[longer.chain[length].face];
                    if (found.count == 0 || found.items[0].length == longer.length) {
                        found.items[found.count++] = longer;
                    }
                }
            }
        }
    }
    return to;
}

// A constant for each face keeps every evaluation within the compilers' step limits.
template <int face>
constexpr auto unfoldings_from = unfold_from(face);

constexpr auto unfoldings = []<int... face>(std::integer_sequence<int, face...>) {
    return std::array{unfoldings_from<face>.data()...};
}
(std::make_integer_sequence<int, face_count>{});

} // namespace

std::span<const Unfolding> unfoldings_between(int first_face, int last_face) {
    const Unfoldings& found = unfoldings[first_face][last_face];
    return {found.items.data(), static_cast<std::size_t>(found.count)};
}

} // namespace icosahedron

[[gnu::flatten]] int Grid::distance(Cell from, Cell to) const {
    using namespace icosahedron;
    require(from);
    require(to);
    const FacePoint start = face_point(node_of(from, n_), n_);
    const FacePoint end = face_point(node_of(to, n_), n_);
    const PlanePoint origin = lay_first(start.face).place(start.shares);
    int least = std::numeric_limits<int>::max();
    for (const Unfolding& unfolding : unfoldings_between(start.face, end.face)) {
        least = std::min(least, step_count(unfolding.last().place(end.shares) - origin));
    }
    return least;
}

} // namespace hexplanet
