#include "ui/window/input.hpp"

#include "ui/panels/file_panels.hpp"

#include <utility>

namespace hexplanet {

void Input::handle(std::span<const SDL_Event> events) {
    for (const SDL_Event& event : events) {
        const bool in_dialog =
            files_.dialogs().is_open() || import_export_.picture_dialog().is_open();
        handle_pointer(event);
        const bool is_typing = in_dialog || gui_.has_keyboard();
        arrows_.handle(event, is_typing);
        if (!is_typing && offer_to_tools(event)) {
            continue;
        }
        const std::optional<Command> command = in_dialog ? std::nullopt : command_of(event);
        if (command && !is_for_a_panel(*command)) {
            obey(*command);
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            if (event.type == SDL_DROPFILE && !in_dialog) {
                import_export_.drop(event.drop.file);
            }
            SDL_free(event.drop.file);
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) {
            files_.close();
        } else if (event.type == SDL_QUIT || event.type == SDL_APP_TERMINATING) {
            handle_signal(event.type == SDL_APP_TERMINATING);
        }
    }
}

void Input::hold() {
    if (gui_.has_pointer()) {
        pointer_.leave();
    }
    if (arrows_.direction() != glm::dvec2(0)) {
        viewer_.navigator().steer(arrows_.direction());
    }
    viewer_.document().history().hold(gui_.holds_a_control());
}

void Input::handle_pointer(const SDL_Event& event) {
    const double time_s = event.common.timestamp / 1000.;
    if (event.type == SDL_MOUSEMOTION) {
        position_ = {event.motion.x, event.motion.y};
        pointer_.move(position_, time_s);
    } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        position_ = {event.button.x, event.button.y};
        const auto button =
            event.button.button == SDL_BUTTON_LEFT ? Pointer::Button::turn : Pointer::Button::tilt;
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

// A closing terminal hangs up twice, and a logout sends SIGHUP along with SIGTERM. Neither is the
// user's second signal, which does not wait for the autosave.
void Input::handle_signal(bool is_hangup) {
    const bool is_second = !is_hangup && std::exchange(was_told_to_quit_, true);
    if (!std::exchange(is_ending_, true) || is_second) {
        files_.terminate();
    }
}

bool Input::offer_to_tools(const SDL_Event& event) {
    if (const std::optional<int> position = tool_position_of(event)) {
        viewer_.tools().use(*position);
        return true;
    }
    const std::optional<std::string> key = tool_key_of(event);
    return key && viewer_.tools().key(*key);
}

bool Input::is_for_a_panel(Command command) const {
    return (gui_.has_keyboard() && !works_while_typing(command)) ||
           (gui_.has_open_list() && command == Command::dismiss);
}

void Input::obey(Command command) {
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
            viewer_.tools().dismiss();
        }
        return viewer_.messages().clear();
    case Command::undo:
        return viewer_.undo();
    case Command::redo:
        return viewer_.redo();
    case Command::save:
        return files_.save();
    case Command::save_as:
        return files_.save_as();
    case Command::open:
        return files_.choose_planet();
    case Command::copy:
        return copy_selected_cell(viewer_);
    case Command::screenshot:
        panels_.wants_screenshot = true;
        return;
    case Command::go_to:
        panels_.focuses_go_to = true;
        return;
    case Command::help:
        panels_.shows_help = !panels_.shows_help;
        return;
    }
}

} // namespace hexplanet
