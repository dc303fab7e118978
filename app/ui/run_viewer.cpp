#include "ui/run_viewer.hpp"

#include "base/system/user_folders.hpp"
#include "ui/overlays/annotations.hpp"
#include "ui/panels/file_panels.hpp"
#include "ui/widgets/control_names.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/window/events.hpp"
#include "ui/window/hangup.hpp"
#include "ui/window/input.hpp"
#include "ui/window/scene_picture.hpp"
#include "viewer/files/screenshot.hpp"

#include <SDL.h>

#include <utility>

namespace hexplanet {
namespace {

/// ImGui sizes and places a panel over the frames that follow a change.
constexpr int frames_to_settle = 3;

double covered_px(DisplayScale scale) {
    return (planet_panel_width_em + 1) * font_px * scale.density();
}

Viewer start_viewer(const ViewerStart& start, const ViewOptions& options, const Renderer& renderer,
                    double covered_px) {
    Progress progress;
    const Model first = start.opened
                            ? make_model(start.opened, options.look, progress)
                            : build_model(preview_of({start.recipe, options.look}), progress);
    Scene scene = make_scene(first.surface, options, renderer.default_quality(), covered_px);
    // The preview may hold the camera further off than the full planet will.
    scene.camera.distance_radii = options.distance_radii.value_or(scene.camera.distance_radii);
    return {first, scene, start.recipe, wake_event_loop};
}

std::optional<double> earlier(std::optional<double> a_s, std::optional<double> b_s) {
    return !a_s || (b_s && *b_s < *a_s) ? b_s : a_s;
}

/// Joins the window's events to the viewer, and the viewer to the window's picture and panels.
class ViewerWindow {
public:
    ViewerWindow(const GlWindow& window, const ViewerStart& start, const ViewOptions& options)
        : window_(window.window()), scale_(display_scale(window_)), gui_(window, scale_),
          picture_(renderer_), viewer_(start_viewer(start, options, renderer_, covered_px(scale_))),
          files_(viewer_, preference_folder(), start.origin),
          import_export_(viewer_, files_, start.encoding),
          input_(gui_, viewer_, files_, import_export_, panels_) {
        if (!options.steps.empty()) {
            viewer_.change_construction(
                [&](ConstructionSteps& chain) { chain.set(options.steps, options.steps.size()); });
        }
    }

    void run() {
        try {
            loop();
        } catch (const std::exception&) {
            // Whatever has gone wrong with the picture, the work can still be autosaved.
            for (files_.terminate(); !files_.is_closed(); advance()) {
                SDL_Delay(10);
            }
            throw;
        }
    }

private:
    void loop() {
        while (!files_.is_closed()) {
            const bool visible = fit_window();
            const std::vector<SDL_Event> events = wait_for_events(
                earlier(visible ? next_frame_s() : std::nullopt, files_.next_advance_s()));
            frames_owed_ = events.empty() ? std::max(0, frames_owed_ - 1) : frames_to_settle - 1;
            viewer_.messages().advance(clock_s());
            follow_display_scale(events);
            if (fit_window()) {
                draw_frame(events);
            } else {
                input_.handle(events);
                advance();
            }
        }
    }

    void follow_display_scale(std::span<const SDL_Event> events) {
        if (std::ranges::none_of(events, may_change_display_scale)) {
            return;
        }
        const DisplayScale before = std::exchange(scale_, display_scale(window_));
        if (scale_ == before) {
            return;
        }
        gui_.rescale(scale_);
        // One that is being dragged to another monitor could be pushed back by its new size.
        if (std::ranges::count(events, Uint32{SDL_SYSWMEVENT}, &SDL_Event::type) > 0) {
            magnify_window(window_, scale_.magnification / before.magnification);
        }
    }

    /// Returns whether there is anything to draw on.
    bool fit_window() {
        SizePx units;
        SizePx pixels;
        SDL_GetWindowSize(window_, &units.width, &units.height);
        SDL_GL_GetDrawableSize(window_, &pixels.width, &pixels.height);
        if (pixels.width <= 0 || pixels.height <= 0 ||
            (SDL_GetWindowFlags(window_) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0) {
            return false;
        }
        viewer_.resize(pixels);
        viewer_.set_density(scale_.density());
        viewer_.navigator().set_covered_px(covered_px(scale_));
        input_.set_window_size({units.width, units.height});
        return true;
    }

    std::optional<double> next_frame_s() const {
        return frames_owed_ > 0 ? 0 : earlier(viewer_.next_advance_s(), picture_.next_update_s());
    }

    void advance() {
        viewer_.advance(clock_s());
        files_.advance(clock_s());
        import_export_.picture_dialog().advance();
    }

    void draw_frame(std::span<const SDL_Event> events) {
        gui_.begin_frame(events);
        input_.handle(events);
        input_.hold();
        planet_panel(viewer_, files_, import_export_, panels_);
        if (viewer_.scene().style.shows_planet()) {
            cell_panel(viewer_, panels_);
            toolbar(viewer_, panels_);
            legend_panel(viewer_);
        } else {
            construction_panel(viewer_);
        }
        const bool was_busy = viewer_.activity().has_value();
        advance();
        if (was_busy && !viewer_.activity()) {
            frames_owed_ = frames_to_settle;
        }
        const double start_s = clock_s();
        bool has_moved = false;
        try_drawing([&] { has_moved = picture_.update(viewer_.scene()); });
        ToolOverlay overlay;
        try_drawing([&] {
            overlay = viewer_.tools().overlay(pointer_pixel(viewer_.scene()));
            renderer_.present(overlay.marks);
        });
        cell_overlay(viewer_, overlay, annotations_);
        route_overlay(viewer_.scene(), overlay);
        trace_overlay(viewer_.scene(), overlay);
        hover_panel(viewer_);
        message_panel(viewer_);
        help_panel(viewer_.tools(), panels_);
        dialog_panel(files_.dialogs(), import_export_.picture_dialog(), picture_textures_);
        gui_.end_frame();
        if (has_moved) {
            panels_.frame_ms = 1000 * (clock_s() - start_s);
            frames_owed_ = std::max(frames_owed_, 2);
        }
        publish_controls(frames_owed_ == 0);
        if (std::exchange(panels_.wants_screenshot, false)) {
            try_drawing([this] { save_screenshot(); });
        }
        if (std::string title = files_.title(); title != title_) {
            title_ = std::move(title);
            set_title(window_, title_);
        }
    }

    /// A picture that fails must not take the window, and the work, with it.
    void try_drawing(const std::function<void()>& draw) {
        try {
            draw();
        } catch (const std::exception& failure) {
            const Scene failed = viewer_.scene();
            const std::size_t told = viewer_.messages().shown().size();
            viewer_.draw_less(failure);
            if (viewer_.scene() != failed || viewer_.messages().shown().size() != told) {
                frames_owed_ = frames_to_settle;
            }
        }
    }

    void save_screenshot() {
        Scene scene = viewer_.scene();
        scene.camera = centred(scene);
        const auto annotate = [&] {
            gui_.draw_alone(scene.size,
                            [&] { annotations_.draw(scene, Annotations::Use::picture); });
        };
        viewer_.save_screenshot(picture_.read_rgb(scene, annotate), pictures_folder());
    }

    SDL_Window* window_;
    DisplayScale scale_;
    Renderer renderer_;
    Gui gui_;
    ScenePicture picture_;
    Viewer viewer_;
    Files files_;
    ImportExport import_export_;
    PanelState panels_;
    PictureTextures picture_textures_;
    Input input_;
    Annotations annotations_;
    std::string title_;
    int frames_owed_ = frames_to_settle;
};

} // namespace

void run_viewer(const ViewerStart& start, const ViewOptions& options) {
    validate(start.recipe);
    validate(options);
    // SDL_QUIT then means a signal, which cannot wait for an answer as the close button can.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    const GlWindow window(GlWindow::Kind::on_screen, options.size);
    watch_display_scale(window.window());
    const HangupWatch hangups;
    const float magnification = display_scale(window.window()).magnification;
    if (magnification > 1 && options.size == ViewOptions().size) {
        magnify_window(window.window(), magnification);
    }
    ViewerWindow(window, start, options).run();
}

} // namespace hexplanet
