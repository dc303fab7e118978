#include "viewer/navigator.hpp"

#include "mesh/picking.hpp"
#include "viewer/camera_moves.hpp"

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
constexpr double steepest_tilt_deg = 75;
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
    const std::optional<Hit> hit = pick(scene_, pixel);
    const double radius = hit ? length(hit->point) : 1;
    grabbed_ = radius * direction_under(Lens(scene_.camera, scene_.size), pixel, radius);
    samples_ = {{now_s, scene_.camera.orientation}};
}

void Navigator::drag(glm::dvec2 pixel, double now_s) {
    move_to(holding(scene_, grabbed_, pixel));
    forget_samples_before(now_s - flick_memory_s);
    samples_.push_back({now_s, scene_.camera.orientation});
}

void Navigator::release(double now_s) {
    forget_samples_before(now_s - flick_memory_s);
    if (samples_.size() < 2 || now_s - samples_.front().time_s < shortest_flick_s) {
        return;
    }
    const glm::dquat turn = inverse(samples_.front().orientation) * samples_.back().orientation;
    spin_ = std::copysign(2., turn.w) * glm::dvec3(turn.x, turn.y, turn.z) /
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
        if (const std::optional<Hit> hit = pick(scene_, *towards)) {
            zoom_anchor_ = Anchor{hit->point, *towards};
        }
    }
}

void Navigator::tilt(double by_rad) {
    stop();
    Camera camera = pivoting_on_ground(scene_);
    camera.tilt_rad = std::clamp(camera.tilt_rad + by_rad, 0., glm::radians(steepest_tilt_deg));
    move_to(camera);
}

void Navigator::start_flight(const glm::dquat& orientation, double altitude, double tilt_rad,
                             double duration_s) {
    stop();
    Scene arrival = scene_;
    arrival.camera = {orientation, 0, tilt_rad};
    const double ground_radii = above_ground(arrival).pivot_radii;
    arrival.camera = {orientation, ground_radii + altitude, tilt_rad, ground_radii};
    flight_ = Flight{scene_.camera, kept_clear(arrival), duration_s};
}

void Navigator::fly_to(Cell cell) {
    const Grid& grid = scene_.surface->grid();
    const double close_radii =
        cells_across_after_flight * grid.cell_width_rad() / glm::radians(Lens::field_of_view_deg);
    start_flight(facing(grid.lat_lon(cell)), std::min(altitude_radii(scene_.camera), close_radii),
                 scene_.camera.tilt_rad, 1);
}

void Navigator::centre_on(Cell cell) {
    const Camera& camera = scene_.camera;
    const glm::dquat turn = rotation_between(camera.target(), scene_.surface->grid().centre(cell));
    start_flight(turn * camera.orientation, altitude_radii(camera), camera.tilt_rad, 0.35);
}

void Navigator::level() {
    const Camera camera = pivoting_on_ground(scene_);
    start_flight(facing(to_lat_lon(camera.target())), altitude_radii(camera), 0, 0.5);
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
    Camera camera = scene_.camera;
    camera.orientation = normalize(camera.orientation * angleAxis(turn_rad, normalize(spin_)));
    move_to(camera);
    spin_ *= length(spin_) * kept * pixels_per_rad() > slowest_coast_px_per_s ? kept : 0;
}

void Navigator::advance_zoom(double elapsed_s) {
    const double left = zoom_steps_left_ * std::exp(-elapsed_s / zoom_decay_s);
    const double steps = zoom_steps_left_ - (std::abs(left) < 0.02 ? 0 : left);
    zoom_steps_left_ -= steps;

    move_to(zoomed(scene_, std::pow(altitude_per_step, steps)));
    if (zoom_anchor_) {
        const Lens lens(scene_.camera, scene_.size);
        const glm::dvec3 under =
            direction_under(lens, zoom_anchor_->pixel, length(zoom_anchor_->point));
        const Ray ray = lens.ray_through(zoom_anchor_->pixel);
        // Holding a point that is sliding to the limb would spin the globe away.
        if (steps > 0 || dot(under, -ray.direction) > 0.5) {
            move_to(holding(scene_, zoom_anchor_->point, zoom_anchor_->pixel));
        } else {
            zoom_anchor_.reset();
        }
    }
}

} // namespace hexplanet
