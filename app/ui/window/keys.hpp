#pragma once

#include <SDL_events.h>
#include <glm/vec2.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace hexplanet {

enum class Command : std::uint8_t {
    zoom_in,
    zoom_out,
    level,
    coarser,
    finer,
    dismiss,
    undo,
    redo,
    save,
    save_as,
    open,
    copy,
    go_to,
    screenshot,
    help,
};

/// The command of a key or text event. Signs count however the keyboard types them, and letters
/// by their label; keys of other alphabets count by their place on a US keyboard.
std::optional<Command> command_of(const SDL_Event& event);

/// The position in the toolbar, from 0, that one of the keys 1 to 9 chooses.
std::optional<int> tool_position_of(const SDL_Event& event);

/// A key as Tool::key() takes it.
std::optional<std::string> tool_key_of(const SDL_Event& event);

/// The key of a US keyboard that has the same letter, by the rule of command_of(). Some versions of
/// Dear ImGui know letters only by their place, and others only by their label.
SDL_Keysym as_on_us_keyboard(SDL_Keysym key);

/// Whether a command is free of any meaning in a text box.
bool works_while_typing(Command command);

/// The arrow keys that are down.
class Arrows {
public:
    /// Presses are ignored while `typing`; releases never are.
    void handle(const SDL_Event& event, bool typing);
    /// Right is +x and up is +y.
    glm::dvec2 direction() const;

private:
    bool right_ = false;
    bool left_ = false;
    bool down_ = false;
    bool up_ = false;
};

} // namespace hexplanet
