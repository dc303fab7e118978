#pragma once

#include "viewer/dialogs/messages.hpp"
#include "viewer/navigation/navigator.hpp"

#include <string_view>

namespace hexplanet {

/// The selected cell, and the one under the pointer. All that it is given must outlive it.
class Selection {
public:
    Selection(const Scene& scene, Navigator& navigator, Messages& messages)
        : scene_(scene), navigator_(navigator), messages_(messages) {}

    /// Nothing for the sky.
    std::optional<Cell> cell_drawn_at(glm::dvec2 pixel) const;
    /// Where the pointer is in the picture; nothing when it is elsewhere or busy.
    void point_at(std::optional<glm::dvec2> pixel) { pointer_ = pixel; }
    /// Call before each frame, once the camera has moved.
    void find_hovered() { hovered_ = pointer_ ? cell_drawn_at(*pointer_) : std::nullopt; }
    std::optional<Cell> hovered() const { return hovered_; }

    std::optional<Cell> selected() const { return selected_; }
    void select(std::optional<Cell> cell);
    /// Selects a cell, written in any form that Grid::parse_cell() reads, and flies there.
    void go_to(std::string_view text);
    /// Selects the pentagon after the selected one, and flies there.
    void visit_next_pentagon();
    /// The rows of the imported places in the selected cell.
    std::vector<std::size_t> places() const;
    /// The selected cell's record, for the clipboard.
    std::optional<std::string> copy();

    /// Call when the scene has another planet. The selection stays at the same place.
    void follow_planet();

private:
    const Grid& grid() const { return scene_.surface->grid(); }

    const Scene& scene_;
    Navigator& navigator_;
    Messages& messages_;
    std::optional<glm::dvec2> pointer_;
    std::optional<Cell> hovered_;
    std::optional<Cell> selected_;
    /// Outlives changes of the grid, so that a detour through a coarse one loses nothing.
    glm::dvec3 selected_place_{0};
};

} // namespace hexplanet
