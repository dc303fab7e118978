#pragma once

#include "world/terrain/height_image.hpp"

namespace hexplanet {

/// What the user has said of a heightmap, which leaves less to guess.
struct HeightsGiven {
    bool range = false;
    /// A share of sea, or a coast.
    bool sea = false;
};

/// One of the two is set.
struct HeightsOrCoast {
    std::shared_ptr<const HeightImage> heightmap{};
    std::shared_ptr<const CoastImage> coast{};
};

/// Reads a picture that was offered as a heightmap. With no range, given or its own, one in two
/// tones is a coast and one in strong colours is refused. Throws as load_image() does.
HeightsOrCoast import_heights(Picture picture, HeightsGiven given);

} // namespace hexplanet
