#pragma once

#include "world/terrain/height_image.hpp"

namespace hexplanet {

/// A two-tone equirectangular picture of land and water.
class CoastImage : public HeightImage {
public:
    /// Enclosed water is sea if it covers more of the globe than this, and otherwise a lake.
    static constexpr double largest_lake_share = 1. / 2000;

    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    explicit CoastImage(Picture picture);
    CoastImage(std::string name, std::string bytes)
        : CoastImage(Picture{std::move(name), std::move(bytes)}) {}

    /// Halfway between its two tones.
    float shore_value() const { return 0.5F * static_cast<float>(darkest() + brightest()); }
    /// Some places in each lake.
    std::vector<LatLon> lake_places(bool water_is_bright, Extent extent) const;

private:
    /// Of each tone, over the whole globe with the left edge at −180°.
    std::array<std::vector<LatLon>, 2> lake_places_;
};

/// Whether a CoastImage can be made of it.
bool is_in_two_tones(const DecodedImage<std::uint16_t>& image);

} // namespace hexplanet
