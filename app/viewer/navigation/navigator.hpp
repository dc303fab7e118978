#pragma once

#include "mesh/views/scene.hpp"

#include <deque>
#include <optional>

namespace hexplanet {

/// Moves a scene's camera as the user asks, and keeps it out of the ground.
class Navigator {
public:
    /// The scene must outlive it.
    explicit Navigator(Scene& scene);

    /// Takes hold of the point drawn at a pixel, and stops every movement.
    void grab(glm::dvec2 pixel, double now_s);
    void drag(glm::dvec2 pixel, double now_s);
    /// Lets go. The globe coasts if it was still moving.
    void release(double now_s);

    /// Pushes the view towards the picture's right (+x) or top (+y).
    void steer(glm::dvec2 direction);
    /// Positive steps go closer. The point at `towards` stays in place.
    void zoom(double steps, std::optional<glm::dvec2> towards = std::nullopt);
    void tilt(double by_rad);
    /// Flies to a cell, north up, and close enough to make it out.
    void fly_to(Cell cell);
    /// Slides a cell to the centre at the same height above the ground.
    void centre_on(Cell cell);
    /// Puts north up and looks straight down; shows all of an unfolded planet.
    void level();
    /// Lays the planet out another way. A view from close up stays on its place.
    void restyle(const ViewStyle& style);
    /// How much of the picture's left is behind a panel.
    void set_covered_px(double width_px) { covered_px_ = width_px; }

    /// Call after the scene's surface or relief has changed. A camera that a coarser planet
    /// pushed away comes back with a finer one.
    void refit();
    void advance(double now_s);
    bool is_moving() const;

private:
    struct Sample {
        double time_s;
        Camera camera;
    };
    struct Anchor {
        glm::dvec3 point;
        glm::dvec2 pixel;
    };
    struct Flight {
        Camera from;
        Camera to;
        double duration_s;
        double flown_s = 0;
    };

    void move_to(const Camera& camera);
    void stop();
    void start_flight(const Camera& aim, double altitude, double duration_s);
    void forget_samples_before(double time_s);
    double pixels_per_rad() const;
    void advance_coast(double elapsed_s);
    void advance_zoom(double elapsed_s);

    Scene& scene_;
    /// Where the user last put the camera.
    Camera wanted_;
    double covered_px_ = 0;
    /// Set between two calls of advance() that belong to one movement.
    std::optional<double> last_advance_s_;

    glm::dvec3 grabbed_{0, 0, 1};
    std::deque<Sample> samples_;
    /// In radians a second about the camera's own axes; see CameraRig::panned().
    glm::dvec3 spin_{0};
    double zoom_steps_left_ = 0;
    std::optional<Anchor> zoom_anchor_;
    std::optional<Flight> flight_;
};

} // namespace hexplanet
