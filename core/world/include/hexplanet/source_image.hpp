#pragma once

#include <hexplanet/image_file.hpp>
#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// An equirectangular heightmap, as 16-bit grey.
class SourceImage : public ImageFile<std::uint16_t> {
public:
    static constexpr double white = 65535;

    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    SourceImage(std::string name, std::string bytes);

    std::uint16_t darkest() const { return darkest_; }
    std::uint16_t brightest() const { return brightest_; }

private:
    std::uint16_t darkest_ = 0xffff;
    std::uint16_t brightest_ = 0;
};

} // namespace hexplanet
