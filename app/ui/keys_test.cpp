#include "ui/keys.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

std::optional<Command> pressing(SDL_Scancode place, SDL_Keycode label, Uint16 modifiers = 0) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym = {place, label, modifiers, 0};
    return command_of(event);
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

} // namespace
} // namespace hexplanet
