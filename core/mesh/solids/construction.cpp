#include "mesh/solids/construction.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace hexplanet {
namespace {

/// Enough of a polyhedron to tell what a step would do to it.
struct Shape {
    std::size_t vertices = 12;
    std::size_t faces = 20;

    /// By Euler's formula.
    std::size_t edges() const { return vertices + faces - 2; }
    bool is_all_triangles() const { return 3 * faces == 2 * edges(); }

    Shape after(Step step) const {
        switch (step) {
        case Step::subdivide:
            return {vertices + edges(), 4 * faces};
        case Step::dual:
            return {faces, vertices};
        case Step::truncate:
            return {2 * edges(), faces + vertices};
        case Step::project:
            break;
        }
        return *this;
    }
};

void check(std::span<const Step> steps, std::size_t face_limit) {
    if (steps.size() > max_steps) {
        throw std::invalid_argument(
            fmt::format("{} steps are too many; give at most {}", steps.size(), max_steps));
    }
    Shape shape;
    for (std::size_t k = 0; k < steps.size(); ++k) {
        if (steps[k] == Step::subdivide && !shape.is_all_triangles()) {
            throw std::invalid_argument(
                fmt::format("step {}, subdivide, splits only triangles, and these faces are not "
                            "all triangles; take the dual first",
                            k + 1));
        }
        shape = shape.after(steps[k]);
        if (shape.faces > face_limit) {
            throw std::invalid_argument(fmt::format(
                "step {}, {}, would give {} faces, over the limit of {}; stop before it", k + 1,
                step_names()[static_cast<int>(steps[k])], shape.faces, face_limit));
        }
    }
}

} // namespace

std::span<const std::string_view> step_names() {
    static constexpr std::string_view names[] = {"subdivide", "project", "dual", "truncate"};
    return names;
}

Polyhedron construct(std::span<const Step> steps, std::size_t face_limit) {
    check(steps, face_limit);
    Polyhedron solid = icosahedron_solid();
    for (const Step step : steps) {
        solid = step == Step::subdivide ? subdivide(solid)
                : step == Step::project ? project(std::move(solid))
                : step == Step::dual    ? dual(solid)
                                        : truncate(solid);
    }
    return solid;
}

FaceSummary summarise(const Polyhedron& solid) {
    FaceSummary summary{solid.face_count()};
    for (std::size_t k = 0; k < summary.faces; ++k) {
        const std::size_t sides = solid.face(k).size();
        summary.triangles += sides == 3 ? 1 : 0;
        summary.pentagons += sides == 5 ? 1 : 0;
        summary.hexagons += sides == 6 ? 1 : 0;
    }
    std::vector<double> areas;
    for (std::size_t k = 0; k < summary.faces; ++k) {
        if (summary.hexagons == 0 || solid.face(k).size() == 6) {
            areas.push_back(solid.face_area(k));
        }
    }
    const auto [smallest, largest] = std::ranges::minmax(areas);
    summary.area_ratio = largest / smallest;
    return summary;
}

} // namespace hexplanet
