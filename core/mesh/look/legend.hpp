#pragma once

#include "base/colour/ramp.hpp"
#include "mesh/look/distortion.hpp"
#include "mesh/look/look.hpp"

#include <hexplanet/planet.hpp>

#include <string>
#include <vector>

namespace hexplanet {

/// Colours that stay apart with any kind of colour blindness; after eight, they return shaded.
Colour kind_colour(int index);

/// Of a value of a layer without a ramp.
Colour kind_colour(const Layer& layer, int index);

struct LegendEntry {
    std::string label;
    Colour colour;
};

struct Legend {
    std::string title;
    /// Whether the entries are even steps along one scale, or separate kinds.
    bool is_scale = false;
    std::vector<LegendEntry> entries;
    /// For the area layer.
    std::optional<AreaSpread> areas{};
};

Legend legend_of(const Planet& planet, const Layer& layer);

} // namespace hexplanet
