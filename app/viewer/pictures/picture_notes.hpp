#pragma once

#include "viewer/pictures/picture_choices.hpp"

namespace hexplanet {

/// How a recipe reads its new picture of one use, and what else then shapes or hides it: one
/// sentence each, in the dialog's terms.
std::vector<std::string> picture_notes(const Recipe& recipe, PictureUse use);

} // namespace hexplanet
