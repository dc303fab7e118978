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

/// What was guessed about a heightmap's sea when it was imported.
struct SeaReading {
    /// The grey of a flat sea, if it has one. Transparent pixels have the grey 0.
    std::optional<std::uint16_t> grey;
    /// How far above that grey compression may have left the open sea. Unset, it is clean.
    std::optional<std::uint16_t> noise;
};

/// An equirectangular heightmap, as 16-bit grey.
class HeightImage : public ImageFile<std::uint16_t> {
public:
    static constexpr double white = 65535;

    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    /// Without a reading, it is taken as format 1 took it: as opaque, with every cell a mean.
    explicit HeightImage(Picture picture, std::optional<SeaReading> sea = std::nullopt)
        : HeightImage(std::move(picture), picture.decode<std::uint16_t>(), sea) {}
    HeightImage(std::string name, std::string bytes)
        : HeightImage(Picture{std::move(name), std::move(bytes)}) {}
    HeightImage(Picture&& picture, const DecodedImage<std::uint16_t>& decoded,
                std::optional<SeaReading> sea);

    std::uint16_t darkest() const { return darkest_; }
    std::uint16_t brightest() const { return brightest_; }
    const HeightmapLabel& label() const { return label_; }
    const std::optional<SeaReading>& sea() const { return sea_; }
    /// Whether the grey 0 marks pixels with no height, which are sea.
    bool has_voids() const { return sea_ && has_transparency(); }
    bool has_flat_sea() const { return sea_ && sea_->grey; }
    /// With a flat sea: the least grey above it.
    std::uint16_t lowest_land() const { return lowest_land_; }

private:
    HeightmapLabel label_;
    std::optional<SeaReading> sea_;
    std::uint16_t darkest_ = 0xffff;
    std::uint16_t brightest_ = 0;
    std::uint16_t lowest_land_ = 0xffff;
};

} // namespace hexplanet
