#include "mesh/views/view.hpp"

namespace hexplanet {

std::span<const std::string_view> projection_names() {
    static constexpr std::string_view names[] = {"equirectangular", "equal-earth"};
    return names;
}

std::optional<CellOnScreen> View::on_screen(const Spot& spot) const {
    const std::optional<glm::dvec2> pixel = lens_.project(spot.position);
    const glm::dvec3 to_eye = lens_.eye() - spot.position;
    const double facing = dot(normalize(to_eye), spot.up);
    if (!pixel || facing <= 0 || !scene_.style.shows_planet()) {
        return std::nullopt;
    }
    const bool flat = scene_.style.is_flat();
    return CellOnScreen{
        *pixel, lens_.focal_px() * grid().cell_width_rad() / (flat ? to_eye.z : length(to_eye)),
        flat ? 1 : facing};
}

std::optional<CellOnScreen> find_on_screen(const Scene& scene, Cell cell) {
    const std::unique_ptr<View> view = make_view(scene);
    return view->on_screen(view->spot(scene.surface->grid().centre(cell)));
}

} // namespace hexplanet
