#include "viewer/navigation/navigator.hpp"

#include "mesh/rigs/camera_rig.hpp"
#include "mesh/views/picking.hpp"
#include "viewer/navigation/camera_moves.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

constexpr double flick_memory_s = 0.1;
constexpr double shortest_flick_s = 0.015;
constexpr double coast_decay_s = 0.3;
constexpr double steer_heights_per_s = 0.6;
constexpr double slowest_coast_px_per_s = 15;
constexpr double fastest_coast_px_per_s = 2500;
constexpr double zoom_decay_s = 0.06;
constexpr double altitude_per_step = 0.8;
constexpr double cells_across_after_flight = 14;

} // namespace

Navigator::Navigator(Scene& scene) : scene_(scene), wanted_(scene.camera) {
    refit();
}

void Navigator::refit() {
    scene_.camera = wanted_;
    scene_.camera = kept_clear(scene_);
}

void Navigator::move_to(const Camera& camera) {
    wanted_ = camera;
    refit();
    // Staying as high as the last peak demanded is what stops the view from bobbing.
    wanted_ = scene_.camera;
}

void Navigator::stop() {
    spin_ = glm::dvec3(0);
    zoom_steps_left_ = 0;
    flight_.reset();
}

double Navigator::pixels_per_rad() const {
    return Lens(scene_.camera, scene_.size).focal_px() / altitude_radii(scene_.camera);
}

void Navigator::forget_samples_before(double time_s) {
    std::erase_if(samples_, [&](const Sample& sample) { return sample.time_s < time_s; });
}

void Navigator::grab(glm::dvec2 pixel, double now_s) {
    stop();
    grabbed_ = rig_of(scene_).grip_at(scene_, pixel);
    samples_ = {{now_s, scene_.camera}};
}

void Navigator::drag(glm::dvec2 pixel, double now_s) {
    move_to(rig_of(scene_).holding(scene_, grabbed_, pixel));
    forget_samples_before(now_s - flick_memory_s);
    samples_.push_back({now_s, scene_.camera});
}

void Navigator::release(double now_s) {
    forget_samples_before(now_s - flick_memory_s);
    if (samples_.size() < 2 || now_s - samples_.front().time_s < shortest_flick_s) {
        return;
    }
    const Camera& first = samples_.front().camera;
    const Camera& last = samples_.back().camera;
    const glm::dquat turn = inverse(first.orientation) * last.orientation;
    const glm::dvec2 slide = last.shift - first.shift;
    spin_ = (std::copysign(2., turn.w) * glm::dvec3(turn.x, turn.y, turn.z) +
             glm::dvec3(-slide.y, slide.x, 0)) /
            (now_s - samples_.front().time_s);
    spin_ /= std::max(1., length(spin_) * pixels_per_rad() / fastest_coast_px_per_s);
}

void Navigator::steer(glm::dvec2 direction) {
    flight_.reset();
    const double rad_per_s = steer_heights_per_s * scene_.size.height / pixels_per_rad();
    spin_ = std::min(rad_per_s, 1.2) * glm::dvec3(-direction.y, direction.x, 0);
}

void Navigator::zoom(double steps, std::optional<glm::dvec2> towards) {
    flight_.reset();
    spin_ = glm::dvec3(0);
    zoom_steps_left_ += steps;
    zoom_anchor_.reset();
    if (towards) {
        if (const std::optional<glm::dvec3> focus = rig_of(scene_).focus_at(scene_, *towards)) {
            zoom_anchor_ = Anchor{*focus, *towards};
        }
    }
}

void Navigator::tilt(double by_rad) {
    if (!rig_of(scene_).can_tilt()) {
        return;
    }
    stop();
    Camera camera = pivoting_on_ground(scene_);
    camera.tilt_rad = std::clamp(camera.tilt_rad + by_rad, 0., glm::radians(Camera::max_tilt_deg));
    move_to(camera);
}

void Navigator::start_flight(const Camera& aim, double altitude, double duration_s) {
    stop();
    Scene arrival = scene_;
    arrival.camera = aim;
    arrival.camera.pivot_radii = above_ground(arrival).pivot_radii;
    arrival.camera.distance_radii = arrival.camera.pivot_radii + altitude;
    flight_ = Flight{scene_.camera, kept_clear(arrival), duration_s};
}

void Navigator::fly_to(Cell cell) {
    const Grid& grid = scene_.surface->grid();
    const double close_radii =
        cells_across_after_flight * grid.cell_width_rad() / glm::radians(Lens::field_of_view_deg);
    start_flight(looking_at(scene_, grid.lat_lon(cell)),
                 std::min(altitude_radii(scene_.camera), close_radii), 1);
}

void Navigator::centre_on(Cell cell) {
    const Camera& camera = scene_.camera;
    Camera aim = looking_at(scene_, scene_.surface->grid().lat_lon(cell));
    aim.orientation = rotation_between(camera.target(), aim.target()) * camera.orientation;
    start_flight(aim, altitude_radii(camera), 0.35);
}

void Navigator::level() {
    Scene grounded = scene_;
    grounded.camera = pivoting_on_ground(scene_);
    const Camera aim = rig_of(scene_).levelled(grounded, covered_px_);
    start_flight(aim, altitude_radii(aim), 0.5);
}

void Navigator::restyle(const ViewStyle& style) {
    const Scene before = scene_;
    scene_.style = style;
    if (rig_of(before).carries_over_to(rig_of(scene_)) && style.shows_planet()) {
        return;
    }
    stop();
    const double altitude = altitude_radii(before.camera);
    const std::optional<Hit> middle =
        pick(before, 0.5 * glm::dvec2(before.size.width, before.size.height));
    const glm::dvec3 in_front = rig_of(before).in_front(before.camera);
    scene_.camera = {};
    scene_.camera = looking_at(scene_, to_lat_lon(in_front));
    scene_.camera = seeing_all(scene_, covered_px_);
    if (middle && style.shows_planet() &&
        altitude < 0.6 * (seeing_all(before).distance_radii - 1)) {
        scene_.camera = looking_at(scene_, scene_.surface->grid().lat_lon(middle->cell));
        scene_.camera.distance_radii = above_ground(scene_).pivot_radii + altitude;
    }
    move_to(scene_.camera);
}

bool Navigator::is_moving() const {
    return flight_ || zoom_steps_left_ != 0 || spin_ != glm::dvec3(0);
}

void Navigator::advance(double now_s) {
    const double elapsed_s = last_advance_s_ ? now_s - *last_advance_s_ : 1. / 60;
    if (flight_) {
        flight_->flown_s += elapsed_s;
        if (flight_->flown_s < flight_->duration_s) {
            move_to(in_flight(flight_->from, flight_->to, flight_->flown_s / flight_->duration_s));
        } else {
            move_to(flight_->to);
            flight_.reset();
        }
    }
    if (spin_ != glm::dvec3(0)) {
        advance_coast(elapsed_s);
    }
    if (zoom_steps_left_ != 0) {
        advance_zoom(elapsed_s);
    }
    last_advance_s_ = is_moving() ? std::optional(now_s) : std::nullopt;
}

void Navigator::advance_coast(double elapsed_s) {
    const double kept = std::exp(-elapsed_s / coast_decay_s);
    const double turn_rad = length(spin_) * coast_decay_s * (1 - kept);
    move_to(rig_of(scene_).panned(scene_.camera, normalize(spin_), turn_rad));
    spin_ *= length(spin_) * kept * pixels_per_rad() > slowest_coast_px_per_s ? kept : 0;
}

void Navigator::advance_zoom(double elapsed_s) {
    const double left = zoom_steps_left_ * std::exp(-elapsed_s / zoom_decay_s);
    const double steps = zoom_steps_left_ - (std::abs(left) < 0.02 ? 0 : left);
    zoom_steps_left_ -= steps;

    move_to(zoomed(scene_, std::pow(altitude_per_step, steps)));
    if (zoom_anchor_) {
        const CameraRig& rig = rig_of(scene_);
        const auto [point, pixel] = *zoom_anchor_;
        if (steps > 0 || rig.holds_steadily(scene_, point, pixel)) {
            move_to(rig.holding(scene_, point, pixel));
        } else {
            zoom_anchor_.reset();
        }
    }
}

} // namespace hexplanet
