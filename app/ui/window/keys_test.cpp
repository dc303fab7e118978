#include "ui/window/keys.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

SDL_Event press_of(SDL_Scancode place, SDL_Keycode label, Uint16 modifiers = 0) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym = {place, label, modifiers, 0};
    return event;
}

std::optional<Command> pressing(SDL_Scancode place, SDL_Keycode label, Uint16 modifiers = 0) {
    return command_of(press_of(place, label, modifiers));
}

TEST(Keys, ChooseToolsByTheirPlaceInTheTopRow) {
    EXPECT_EQ(tool_position_of(press_of(SDL_SCANCODE_1, SDLK_AMPERSAND)), 0); // AZERTY
    EXPECT_EQ(tool_position_of(press_of(SDL_SCANCODE_9, SDLK_9)), 8);
    EXPECT_EQ(tool_position_of(press_of(SDL_SCANCODE_0, SDLK_0)), std::nullopt);
    EXPECT_EQ(tool_position_of(press_of(SDL_SCANCODE_8, SDLK_8, KMOD_RALT)), std::nullopt);
}

TEST(Keys, ReachAToolByName) {
    SDL_Event typed{};
    typed.text = {.type = SDL_TEXTINPUT, .timestamp = 0, .windowID = 0, .text = ","};
    EXPECT_EQ(tool_key_of(typed), ",");
    EXPECT_EQ(tool_key_of(press_of(SDL_SCANCODE_COMMA, SDLK_COMMA)), std::nullopt);
    EXPECT_EQ(tool_key_of(press_of(SDL_SCANCODE_DELETE, SDLK_DELETE)), "Delete");
    EXPECT_EQ(tool_key_of(press_of(SDL_SCANCODE_LEFTBRACKET, U'х')), "[");
    EXPECT_EQ(tool_key_of(press_of(SDL_SCANCODE_PERIOD, U'ю')), ".");
}

TEST(Keys, OfOtherAlphabetsCountByTheirPlace) {
    EXPECT_EQ(pressing(SDL_SCANCODE_C, U'с', KMOD_LCTRL), Command::copy);
    EXPECT_EQ(pressing(SDL_SCANCODE_C, U'с'), std::nullopt);
    EXPECT_EQ(pressing(SDL_SCANCODE_LEFTBRACKET, U'х'), Command::coarser);
    EXPECT_EQ(pressing(SDL_SCANCODE_RIGHTBRACKET, U'ъ'), Command::finer);
}

TEST(Keys, OfLatinLayoutsCountByTheirLabel) {
    EXPECT_EQ(pressing(SDL_SCANCODE_I, SDLK_c, KMOD_LCTRL), Command::copy); // Dvorak
    EXPECT_EQ(pressing(SDL_SCANCODE_C, SDLK_j, KMOD_LCTRL), std::nullopt);
    EXPECT_EQ(pressing(SDL_SCANCODE_LEFTBRACKET, U'ü'), std::nullopt);
}

TEST(Keys, ReachTextBoxesAsTheUsKeyWithTheirLetter) {
    const auto place_of = [](SDL_Scancode place, SDL_Keycode label) {
        return as_on_us_keyboard({place, label, 0, 0}).scancode;
    };
    EXPECT_EQ(place_of(SDL_SCANCODE_Q, SDLK_a), SDL_SCANCODE_A);               // AZERTY
    EXPECT_EQ(place_of(SDL_SCANCODE_PERIOD, SDLK_v), SDL_SCANCODE_V);          // Dvorak
    EXPECT_EQ(place_of(SDL_SCANCODE_Z, SDLK_SEMICOLON), SDL_SCANCODE_UNKNOWN); // Dvorak
    EXPECT_EQ(place_of(SDL_SCANCODE_LEFT, SDLK_LEFT), SDL_SCANCODE_LEFT);
    EXPECT_EQ(place_of(SDL_SCANCODE_A, U'ф'), SDL_SCANCODE_A);
    EXPECT_EQ(as_on_us_keyboard({SDL_SCANCODE_A, U'ф', 0, 0}).sym, SDLK_a);
}

} // namespace
} // namespace hexplanet
