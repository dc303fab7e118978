#pragma once

#include "viewer/pictures/picture_choices.hpp"
#include "viewer/pictures/thumbnail.hpp"

#include <hexplanet/progress.hpp>

namespace hexplanet {

/// What a recipe makes of one of its pictures.
struct PicturePreview {
    /// The whole globe, equirectangular, with a frame around a picture that covers less.
    Thumbnail globe{};
    /// Such as "31% land". May be empty.
    std::string summary{};
};

/// The recipe must have the picture, and bounds and metres that are in range. Throws Cancelled.
PicturePreview preview_picture(const Recipe& recipe, PictureUse use, Progress& progress);

} // namespace hexplanet
