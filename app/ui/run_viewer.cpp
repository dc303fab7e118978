#include "ui/run_viewer.hpp"

#include "ui/annotations.hpp"
#include "ui/events.hpp"
#include "ui/file_panels.hpp"
#include "ui/gui.hpp"
#include "ui/keys.hpp"
#include "ui/panels.hpp"
#include "ui/picture.hpp"
#include "ui/theme.hpp"
#include "viewer/pointer.hpp"
#include "viewer/screenshot.hpp"

#include <SDL.h>

#include <utility>

namespace hexplanet {
namespace {

/// ImGui sizes and places a panel over the frames that follow a change.
constexpr int frames_to_settle = 3;

double covered_px(SDL_Window* window) {
    return (planet_panel_width_em + 1) * font_px * interface_scale(window) *
           pixels_per_unit(window);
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
        : window_(window.window()), gui_(window, interface_scale(window_)), picture_(renderer_),
          viewer_(start_viewer(start, options, renderer_, covered_px(window_))),
          files_(viewer_, preference_folder(), start.file),
          transfers_(viewer_, files_, start.encoding), pointer_(viewer_, interface_scale(window_)) {
        viewer_.navigator().set_covered_px(covered_px(window_));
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
            if (fit_window()) {
                draw_frame(events);
            } else {
                handle_all(events);
                advance();
            }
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
        pointer_.set_window_size({units.width, units.height});
        return true;
    }

    std::optional<double> next_frame_s() const {
        return frames_owed_ > 0 ? 0 : earlier(viewer_.next_advance_s(), picture_.refine_at_s());
    }

    void advance() {
        viewer_.advance(clock_s());
        files_.advance(clock_s());
    }

    void draw_frame(std::span<const SDL_Event> events) {
        gui_.begin_frame(events);
        handle_all(events);
        if (gui_.has_pointer()) {
            pointer_.leave();
        }
        if (arrows_.direction() != glm::dvec2(0)) {
            viewer_.navigator().steer(arrows_.direction());
        }
        viewer_.history().hold(gui_.holds_a_control());
        planet_panel(viewer_, files_, transfers_, panels_);
        if (viewer_.scene().style.shows_planet()) {
            cell_panel(viewer_, panels_);
            toolbar(viewer_);
            legend_panel(viewer_);
        } else {
            construction_panel(viewer_);
        }
        const bool was_busy = viewer_.activity().has_value();
        advance();
        const Scene& scene = viewer_.scene();
        if (picture_.update(scene)) {
            panels_.frame_ms = picture_.frame_ms();
            frames_owed_ = std::max(frames_owed_, 2);
        }
        if (was_busy && !viewer_.activity()) {
            frames_owed_ = frames_to_settle;
        }
        renderer_.present(viewer_.marks());
        cell_overlay(viewer_, annotations_);
        route_overlay(viewer_);
        hover_panel(viewer_);
        message_panel(viewer_);
        help_panel(panels_);
        dialog_panel(files_.dialogs());
        gui_.end_frame();
        if (std::exchange(wants_screenshot_, false)) {
            save_screenshot();
        }
        if (const std::string title = files_.title(); title != SDL_GetWindowTitle(window_)) {
            SDL_SetWindowTitle(window_, title.c_str());
        }
    }

    void save_screenshot() {
        const Scene& scene = viewer_.scene();
        const auto annotate = [&] {
            gui_.draw_alone(scene.size,
                            [&] { annotations_.draw(scene, Annotations::Use::picture); });
        };
        viewer_.save_screenshot(picture_.read_rgb(scene, annotate), screenshot_folder());
    }

    void handle_all(std::span<const SDL_Event> events) {
        for (const SDL_Event& event : events) {
            const bool in_dialog = files_.dialogs().is_open();
            handle_pointer(event);
            arrows_.handle(event, in_dialog || gui_.has_keyboard());
            const std::optional<Command> command = in_dialog ? std::nullopt : command_of(event);
            if (command && (!gui_.has_keyboard() || works_while_typing(*command))) {
                obey(*command);
            } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
                if (event.type == SDL_DROPFILE && !in_dialog) {
                    transfers_.drop(event.drop.file);
                }
                SDL_free(event.drop.file);
            } else if (event.type == SDL_WINDOWEVENT &&
                       event.window.event == SDL_WINDOWEVENT_CLOSE) {
                files_.close();
            } else if (event.type == SDL_QUIT) {
                files_.terminate();
            }
        }
    }

    void handle_pointer(const SDL_Event& event) {
        const double time_s = event.common.timestamp / 1000.;
        if (event.type == SDL_MOUSEMOTION) {
            position_ = {event.motion.x, event.motion.y};
            pointer_.move(position_, time_s);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            position_ = {event.button.x, event.button.y};
            const auto button = event.button.button == SDL_BUTTON_LEFT ? Pointer::Button::turn
                                                                       : Pointer::Button::tilt;
            if (event.type == SDL_MOUSEBUTTONUP) {
                pointer_.release(button, position_, time_s);
            } else if (!gui_.has_pointer()) {
                pointer_.press(button, position_, time_s);
            }
        } else if (event.type == SDL_MOUSEWHEEL && !gui_.has_pointer()) {
            pointer_.scroll(event.wheel.preciseY, position_);
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE) {
            pointer_.leave();
        }
    }

    void obey(Command command) {
        switch (command) {
        case Command::zoom_in:
            return viewer_.navigator().zoom(1);
        case Command::zoom_out:
            return viewer_.navigator().zoom(-1);
        case Command::level:
            return viewer_.navigator().level();
        case Command::coarser:
            return viewer_.set_n(std::max(viewer_.settings().recipe.n - 1, 1));
        case Command::finer:
            return viewer_.set_n(std::min(viewer_.settings().recipe.n + 1, Recipe::max_n));
        case Command::dismiss:
            if (!std::exchange(panels_.shows_help, false)) {
                viewer_.dismiss();
            }
            return viewer_.messages().clear();
        case Command::undo:
            return viewer_.undo();
        case Command::redo:
            return viewer_.redo();
        case Command::inspect:
        case Command::measure:
        case Command::route:
        case Command::brush:
            return viewer_.set_tool(
                static_cast<Tool>(static_cast<int>(command) - static_cast<int>(Command::inspect)));
        case Command::save:
            return files_.save();
        case Command::save_as:
            return files_.save_as();
        case Command::open:
            return files_.choose_planet();
        case Command::copy:
            return copy_selected_cell(viewer_);
        case Command::screenshot:
            wants_screenshot_ = true;
            return;
        case Command::go_to:
            panels_.focuses_go_to = true;
            return;
        case Command::help:
            panels_.shows_help = !panels_.shows_help;
            return;
        }
    }

    SDL_Window* window_;
    Renderer renderer_;
    Gui gui_;
    Picture picture_;
    Viewer viewer_;
    Files files_;
    Transfers transfers_;
    Pointer pointer_;
    Arrows arrows_;
    PanelState panels_;
    Annotations annotations_;
    bool wants_screenshot_ = false;
    glm::dvec2 position_{0};
    int frames_owed_ = frames_to_settle;
};

/// Where the interface is enlarged, a window of the default size grows with it.
void enlarge_default_window(SDL_Window* window, SizePx size) {
    const float scale = interface_scale(window);
    SDL_Rect screen{};
    if (scale > 1 && size == ViewOptions().size &&
        SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &screen) == 0) {
        SDL_SetWindowSize(window, std::min<int>(size.width * scale, screen.w),
                          std::min<int>(size.height * scale, screen.h));
        SDL_SetWindowPosition(window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

} // namespace

void run_viewer(const ViewerStart& start, const ViewOptions& options) {
    validate(start.recipe);
    validate(options);
    // SDL_QUIT then means a signal, which cannot wait for an answer as the close button can.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    const GlWindow window(GlWindow::Kind::on_screen, options.size);
    enlarge_default_window(window.window(), options.size);
    ViewerWindow(window, start, options).run();
}

} // namespace hexplanet
