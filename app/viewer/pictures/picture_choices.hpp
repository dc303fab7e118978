// How a picture enters a recipe, and leaves it again.
#pragma once

#include <hexplanet/recipe.hpp>

namespace hexplanet {

enum class PictureUse : std::uint8_t { coast, heights, colours };
inline constexpr PictureUse picture_uses[] = {PictureUse::coast, PictureUse::heights,
                                              PictureUse::colours};
/// What users call each, indexed by the enum.
std::span<const std::string_view> picture_use_names();

/// One picture, as each use reads it. Those that have not been read are null.
struct PictureImages {
    std::shared_ptr<const CoastImage> coast;
    std::shared_ptr<const HeightImage> heightmap;
    std::shared_ptr<const ColourImage> colours;
};

/// What the user says of a picture, as the command line's options do.
struct PictureChoices {
    PictureUse use = PictureUse::coast;
    bool inverts_coast = false;
    /// Unset, they are those of a partner that is kept, or else the picture's own or the globe.
    std::optional<Bounds> bounds{};
    std::optional<HeightRange> height_range{};
    /// Whether a new coast keeps the heightmap that is there, or a new heightmap the coast.
    bool keeps_partner = false;
    friend bool operator==(const PictureChoices&, const PictureChoices&) = default;
};

/// The heightmap that a new coast would meet, or the coast that a new heightmap would. May be null.
const HeightImage* partner_in(const Recipe& recipe, PictureUse use);

/// The image of the chosen use may still be null, which leaves the recipe with none.
Recipe with_picture(Recipe recipe, const PictureImages& images, const PictureChoices& choices);
/// A partner stays, and stays where it is.
Recipe without_picture(const Recipe& recipe, PictureUse use);

/// What the recipe's picture covers, whether that comes from bounds or from a left edge.
Bounds bounds_in(const Recipe& recipe, PictureUse use);
/// Whether bounds place it, so that its left edge has no effect.
bool has_bounds(const Recipe& recipe, PictureUse use);
/// The coast and the heightmap move together. The whole globe gives the left edge its effect back.
Recipe with_bounds(Recipe recipe, PictureUse use, Bounds bounds);
/// Why they are no part of the globe, as a sentence. Nothing if they are.
std::optional<std::string> bounds_problem(Bounds bounds);

} // namespace hexplanet
