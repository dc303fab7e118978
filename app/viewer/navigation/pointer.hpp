#pragma once

#include "viewer/viewer.hpp"

namespace hexplanet {

/// Turns the pointer's events into hovers, clicks and drags. Positions are in the window's units,
/// which on a dense display are larger than the picture's pixels.
class Pointer {
public:
    /// A tool may take `turn` for its own drags. Under one that works by dragging, `tilt` turns.
    enum class Button : std::uint8_t { turn, tilt };

    explicit Pointer(Viewer& viewer) : viewer_(viewer) {}

    void set_window_size(glm::dvec2 size) { window_size_ = size; }

    void move(glm::dvec2 position, double now_s);
    /// The pointer is over a panel or outside the window. A drag carries on.
    void leave() { viewer_.selection().point_at(std::nullopt); }
    void press(Button button, glm::dvec2 position, double now_s);
    void release(Button button, glm::dvec2 position, double now_s);
    void scroll(double steps, glm::dvec2 position);

private:
    struct Press {
        Button button;
        glm::dvec2 start;
        glm::dvec2 latest;
        /// Once true it stays so, even back at the start.
        bool is_drag = false;
        bool is_for_tool = false;
        bool turns = false;
    };

    glm::dvec2 to_pixel(glm::dvec2 position) const;

    Viewer& viewer_;
    glm::dvec2 window_size_{1};
    std::optional<Press> press_;
};

} // namespace hexplanet
