#pragma once

#include "image/image_file.hpp"

#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// What a heightmap that was exported from a planet says of itself.
struct HeightmapLabel {
    std::optional<HeightRange> range;
    /// The grid whose cells it shows, as `N,layout`; empty if it does not say.
    std::string grid;
};

/// An equirectangular heightmap, as 16-bit grey.
class HeightImage : public ImageFile<std::uint16_t> {
public:
    static constexpr double white = 65535;

    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    HeightImage(std::string name, std::string bytes);

    std::uint16_t darkest() const { return darkest_; }
    std::uint16_t brightest() const { return brightest_; }
    const HeightmapLabel& label() const { return label_; }

private:
    HeightmapLabel label_;
    std::uint16_t darkest_ = 0xffff;
    std::uint16_t brightest_ = 0;
};

} // namespace hexplanet
