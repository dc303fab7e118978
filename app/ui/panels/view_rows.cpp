#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

namespace hexplanet {

void view_rows(Viewer& viewer) {
    ViewStyle style = viewer.scene().style;
    row("View", "How the planet is laid out. The selection, layers and tools work in each.");
    const std::string kind(view_names()[static_cast<int>(style.kind)]);
    if (const std::optional<int> choice = drop_down("##view", kind, view_names())) {
        style.kind = static_cast<ViewKind>(*choice);
    }
    if (style.kind == ViewKind::triangles) {
        row("Show", "The triangles' nodes are the cells' centres");
        if (int wires = int{style.wireframe};
            segments(std::array<std::string_view, 2>{"alone", "over prisms"}, wires)) {
            style.wireframe = wires == 1;
        }
    } else if (style.kind == ViewKind::sheets) {
        row("Unfold", "0 is the globe, 1 the icosahedron's net and 2 the five N×2N rectangles");
        number_slider("##unfolding", style.unfolding, 0, ViewStyle::max_unfolding);
    } else if (style.kind == ViewKind::map) {
        row("Projection", "Equal Earth keeps areas true");
        const std::string name(projection_names()[static_cast<int>(style.projection)]);
        if (const std::optional<int> choice = drop_down("##projection", name, projection_names())) {
            style.projection = static_cast<Projection>(*choice);
        }
        row("Meridian", "The longitude in the middle of the map");
        number_slider("##meridian", style.meridian_deg, -180, 180, "°");
    }
    if (style != viewer.scene().style) {
        viewer.set_style(style);
    }
}

} // namespace hexplanet
