#include "ui/window/keys.hpp"

#include <string_view>

namespace hexplanet {
namespace {

bool is_of_another_alphabet(SDL_Keycode key) {
    constexpr SDL_Keycode last_latin = 0x24F;
    return key == SDLK_UNKNOWN || (key > last_latin && (key & SDLK_SCANCODE_MASK) == 0);
}

bool is_at_a_letter(const SDL_Keysym& key) {
    return key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
}

bool is_plain_press(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.repeat == 0 &&
           (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI | KMOD_ALT | KMOD_SHIFT)) == 0;
}

SDL_Keycode latin_key(const SDL_Keysym& key) {
    return is_at_a_letter(key) && is_of_another_alphabet(key.sym)
               ? SDLK_a + (key.scancode - SDL_SCANCODE_A)
               : key.sym;
}

std::optional<Command> command_of_text(std::string_view text) {
    if (text == "+" || text == "=") {
        return Command::zoom_in;
    }
    if (text == "-") {
        return Command::zoom_out;
    }
    if (text == "[" || text == "]") {
        return text == "[" ? Command::coarser : Command::finer;
    }
    return std::nullopt;
}

std::optional<Command> command_of_shortcut(SDL_Keycode letter, bool with_shift) {
    switch (letter) {
    case SDLK_z:
        return with_shift ? Command::redo : Command::undo;
    case SDLK_y:
        return Command::redo;
    case SDLK_s:
        return with_shift ? Command::save_as : Command::save;
    case SDLK_o:
        return Command::open;
    case SDLK_c:
        return Command::copy;
    case SDLK_g:
        return Command::go_to;
    default:
        return std::nullopt;
    }
}

std::optional<Command> command_of_key(const SDL_KeyboardEvent& event) {
    const SDL_Keysym& key = event.keysym;
    if (is_of_another_alphabet(key.sym) && (key.mod & KMOD_RALT) == 0) {
        if (key.scancode == SDL_SCANCODE_LEFTBRACKET || key.scancode == SDL_SCANCODE_RIGHTBRACKET) {
            return key.scancode == SDL_SCANCODE_LEFTBRACKET ? Command::coarser : Command::finer;
        }
    }
    if (event.repeat != 0) {
        return std::nullopt;
    }
    if ((key.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
        return command_of_shortcut(latin_key(key), (key.mod & KMOD_SHIFT) != 0);
    }
    switch (key.sym) {
    case SDLK_HOME:
        return Command::level;
    case SDLK_ESCAPE:
        return Command::dismiss;
    case SDLK_F1:
        return Command::help;
    case SDLK_F12:
        return Command::screenshot;
    default:
        return std::nullopt;
    }
}

} // namespace

std::optional<Command> command_of(const SDL_Event& event) {
    if (event.type == SDL_TEXTINPUT) {
        return command_of_text(event.text.text);
    }
    return event.type == SDL_KEYDOWN ? command_of_key(event.key) : std::nullopt;
}

std::optional<int> tool_position_of(const SDL_Event& event) {
    if (!is_plain_press(event) || event.key.keysym.scancode < SDL_SCANCODE_1 ||
        event.key.keysym.scancode > SDL_SCANCODE_9) {
        return std::nullopt;
    }
    return event.key.keysym.scancode - SDL_SCANCODE_1;
}

std::optional<std::string> tool_key_of(const SDL_Event& event) {
    if (const auto command = command_of(event);
        command == Command::coarser || command == Command::finer) {
        return command == Command::coarser ? "[" : "]"; // In any alphabet.
    }
    if (event.type == SDL_TEXTINPUT) {
        return event.text.text;
    }
    if (event.type == SDL_KEYDOWN && is_of_another_alphabet(event.key.keysym.sym)) {
        if (const SDL_Scancode place = event.key.keysym.scancode;
            place == SDL_SCANCODE_COMMA || place == SDL_SCANCODE_PERIOD) {
            return place == SDL_SCANCODE_COMMA ? "," : ".";
        }
    }
    switch (is_plain_press(event) ? event.key.keysym.sym : SDLK_UNKNOWN) {
    case SDLK_DELETE:
        return "Delete";
    case SDLK_BACKSPACE:
        return "Backspace";
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return "Enter";
    default:
        return std::nullopt;
    }
}

SDL_Keysym as_on_us_keyboard(SDL_Keysym key) {
    key.sym = latin_key(key);
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
    } else if (is_at_a_letter(key)) {
        key.scancode = SDL_SCANCODE_UNKNOWN;
    }
    return key;
}

bool works_while_typing(Command command) {
    return command == Command::help || command == Command::screenshot ||
           command == Command::go_to || command == Command::save || command == Command::save_as ||
           command == Command::open;
}

void Arrows::handle(const SDL_Event& event, bool typing) {
    if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) {
        return;
    }
    const bool held = event.type == SDL_KEYDOWN && !typing;
    const SDL_Keycode key = event.key.keysym.sym;
    right_ = key == SDLK_RIGHT ? held : right_;
    left_ = key == SDLK_LEFT ? held : left_;
    down_ = key == SDLK_DOWN ? held : down_;
    up_ = key == SDLK_UP ? held : up_;
}

glm::dvec2 Arrows::direction() const {
    return glm::dvec2(right_, up_) - glm::dvec2(left_, down_);
}

} // namespace hexplanet
