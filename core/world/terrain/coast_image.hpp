#pragma once

#include "world/terrain/height_image.hpp"

namespace hexplanet {

/// A two-tone equirectangular picture of land and water.
class CoastImage : public HeightImage {
public:
    /// Enclosed water is sea if it covers more of the globe than this, and otherwise a lake.
    static constexpr double largest_lake_share = 1. / 2000;

    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    CoastImage(std::string name, std::string bytes);

    /// Halfway between its two tones.
    float shore_value() const { return 0.5F * static_cast<float>(darkest() + brightest()); }
    /// Some places in each lake, with the left edge at −180°.
    std::span<const LatLon> lake_places(bool water_is_bright) const {
        return lake_places_[water_is_bright ? 1 : 0];
    }

private:
    std::array<std::vector<LatLon>, 2> lake_places_;
};

} // namespace hexplanet
