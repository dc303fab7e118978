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

    void load(std::shared_ptr<World> world) {
        Progress progress;
        viewer.load(make_model(std::move(world), viewer.settings().look, progress));
    }

    const Camera& camera() const { return viewer.scene().camera; }
    Lens lens() const { return {camera(), size}; }
    void tick() { viewer.advance(now_s += 1. / 60); }

    /// Runs until all work and movement have ended.
    void settle() {
        for (tick(); viewer.activity() || viewer.navigator().is_moving() ||
                     viewer.tools().is_moving() || !viewer.document().queries().is_idle();
             tick()) {
            if (viewer.activity()) {
                woken.acquire();
            }
        }
    }

    /// An option of the tool in use, as the toolbar gets it.
    template <class Control>
    Control control(std::string_view name) {
        const std::vector<ToolOption> rows = viewer.tools().in_use().option_rows();
        const auto found = std::ranges::find(rows, name, &ToolOption::name);
        return std::get<Control>(rows.at(found - rows.begin()).control);
    }
    Tool& take_brush(std::string_view kind, int radius) {
        viewer.tools().use("Brush");
        const auto kinds = control<ToolOption::Choice>("Kind");
        kinds.position =
            static_cast<int>(std::ranges::find(kinds.names, kind) - kinds.names.begin());
        control<ToolOption::WholeNumber>("Radius").value = radius;
        return viewer.tools().in_use();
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
