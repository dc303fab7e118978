#include "viewer/tools/aiming.hpp"

#include "mesh/views/view.hpp"

namespace hexplanet {

// Newton's method on View::spot(), so that no view needs an inverse of its own.
glm::dvec3 place_drawn_at(const Scene& scene, Cell cell, glm::dvec2 pixel) {
    const Grid& grid = scene.surface->grid();
    const std::unique_ptr<View> view = make_view(scene);
    const auto miss_px = [&](const glm::dvec3& place) -> std::optional<glm::dvec2> {
        const std::optional<CellOnScreen> seen =
            grid.cell_at(place) == cell ? view->on_screen(view->spot(place)) : std::nullopt;
        return seen ? std::optional(seen->pixel - pixel) : std::nullopt;
    };
    const glm::dvec3 centre = grid.centre(cell);
    const glm::dvec3 along = 1e-4 * (grid.corners(cell)[0] - centre);
    const glm::dmat2x3 nudges(along, cross(centre, along));

    // It starts off the centre, which may be a pole or lie on the map's cut.
    glm::dvec3 place = normalize(centre + nudges * glm::dvec2(70, 30));
    for (int round = 0; round < 4; ++round) {
        const auto here = miss_px(place);
        const auto first = miss_px(normalize(place + nudges[0]));
        const auto second = miss_px(normalize(place + nudges[1]));
        if (!here || !first || !second) {
            break;
        }
        glm::dvec3 step = nudges * (inverse(glm::dmat2(*here - *first, *here - *second)) * *here);
        for (int halving = 0; halving < 6 && std::isfinite(length(step)); ++halving, step /= 2) {
            if (const auto there = miss_px(normalize(place + step));
                there && length(*there) < length(*here)) {
                place = normalize(place + step);
                break;
            }
        }
    }
    return place;
}

double angle_of_pixels_rad(const Scene& scene, Cell cell, double pixels) {
    const std::optional<CellOnScreen> seen = find_on_screen(scene, cell);
    return scene.surface->grid().cell_width_rad() *
           (seen ? pixels * scene.density / seen->width_px : 1);
}

} // namespace hexplanet
