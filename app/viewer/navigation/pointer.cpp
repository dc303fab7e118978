#include "viewer/navigation/pointer.hpp"

namespace hexplanet {

glm::dvec2 Pointer::to_pixel(glm::dvec2 position) const {
    const SizePx picture = viewer_.scene().size;
    return (position + 0.5) * glm::dvec2(picture.width, picture.height) / window_size_;
}

void Pointer::move(glm::dvec2 position, double now_s) {
    constexpr double tilt_rad_per_window_height = 2.5;
    const double slop_px = 4 * viewer_.scene().density;
    if (press_ && distance(to_pixel(position), to_pixel(press_->start)) > slop_px) {
        press_->is_drag = true;
    }
    if (press_ && press_->is_for_tool) {
        viewer_.tools().drag(to_pixel(position));
    }
    if (!press_ || !press_->is_drag || press_->is_for_tool) {
        viewer_.selection().point_at(to_pixel(position));
        return;
    }
    leave();
    if (press_->turns) {
        viewer_.navigator().drag(to_pixel(position), now_s);
    } else {
        const double up = (press_->latest.y - position.y) / window_size_.y;
        viewer_.navigator().tilt(up * tilt_rad_per_window_height);
    }
    press_->latest = position;
}

void Pointer::press(Button button, glm::dvec2 position, double now_s) {
    if (!press_) {
        press_ = Press{button, position, position};
        press_->is_for_tool = button == Button::turn && viewer_.tools().press(to_pixel(position));
        press_->turns = button == Button::turn || viewer_.tools().in_use().works_by_dragging();
        viewer_.navigator().grab(to_pixel(position), now_s);
    }
}

void Pointer::release(Button button, glm::dvec2 position, double now_s) {
    if (!press_ || press_->button != button) {
        return;
    }
    if (press_->is_for_tool) {
        viewer_.tools().release();
    } else if (press_->is_drag && press_->turns) {
        viewer_.navigator().release(now_s);
    } else if (!press_->is_drag && button == Button::turn) {
        viewer_.tools().click(to_pixel(press_->start));
    } else if (!press_->is_drag) {
        viewer_.tools().second_click(to_pixel(press_->start));
    }
    press_.reset();
    viewer_.selection().point_at(to_pixel(position));
}

void Pointer::scroll(double steps, glm::dvec2 position) {
    viewer_.navigator().zoom(steps, to_pixel(position));
}

} // namespace hexplanet
