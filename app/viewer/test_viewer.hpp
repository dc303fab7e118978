#pragma once

#include "viewer/navigation/pointer.hpp"

#include <semaphore>

namespace hexplanet {

inline Recipe recipe_of(int n, Preset preset = Preset::terra) {
    Recipe recipe;
    recipe.n = n;
    recipe.preset = preset;
    return recipe;
}

/// A viewer for tests, with a clock that they turn themselves.
struct TestViewer {
    static constexpr SizePx size{800, 600};
    static constexpr glm::dvec2 middle{399.5, 299.5};

    explicit TestViewer(const Recipe& recipe = recipe_of(16), LatLon place = {20, 30})
        : TestViewer(model_of(recipe), place) {}

    TestViewer(const Model& model, LatLon place)
        : viewer(model, {model.surface, Camera{facing(place), 3}, size, Relief(), 10},
                 model.world->planet().recipe, [this] { woken.release(); }),
          pointer(viewer) {
        pointer.set_window_size({size.width, size.height});
    }

    static Model model_of(const Recipe& recipe) {
        Progress progress;
        return build_model({recipe, {}}, progress);
    }

    const Camera& camera() const { return viewer.scene().camera; }
    Lens lens() const { return {camera(), size}; }
    void tick() { viewer.advance(now_s += 1. / 60); }

    /// Runs until all work and movement have ended.
    void settle() {
        for (tick();
             viewer.activity() || viewer.navigator().is_moving() || viewer.route().is_busy();
             tick()) {
            if (viewer.activity()) {
                woken.acquire();
            }
        }
    }

    void press(glm::dvec2 at) { pointer.press(Pointer::Button::turn, at, now_s); }
    void move(glm::dvec2 to) { pointer.move(to, now_s += 0.01); }
    void release(glm::dvec2 at) { pointer.release(Pointer::Button::turn, at, now_s); }

    std::counting_semaphore<> woken{0};
    double now_s = 0;
    Viewer viewer;
    Pointer pointer;
};

} // namespace hexplanet
