#include "world/terrain/height_import.hpp"

#include "world/terrain/coast_import.hpp"
#include "world/terrain/flat_sea.hpp"
#include "world/terrain/heightmap_label.hpp"

#include <hexplanet/colour.hpp>

#include <algorithm>
#include <numeric>

namespace hexplanet {
namespace {

using Greys = DecodedImage<std::uint16_t>;

/// Fewer say nothing of what kind of picture they are.
constexpr std::size_t least_pixels_to_judge = 64;

bool is_in_strong_colours(const Picture& picture) {
    if (!has_colour_channels(picture.bytes)) {
        return false;
    }
    constexpr int most_tint = 56;
    const DecodedImage<Colour> image = picture.decode<Colour>();
    std::size_t shown = 0;
    std::size_t strong = 0;
    for (std::size_t k = 0; k < image.size(); ++k) {
        const auto [r, g, b] = image.all()[k];
        if (const auto [least, most] = std::minmax({r, g, b}); !image.is_clear(k)) {
            shown += most > most_tint ? 1 : 0;
            strong += most - least > most_tint ? 1 : 0;
        }
    }
    return 10 * strong > shown && 200 * strong > image.size();
}

/// Whether all pixels but those along the edges have one of two tones, of which one may be clear.
bool is_mask(const Greys& image, bool is_lossy) {
    std::vector<std::int64_t> counts(256);
    std::int64_t clear = 0;
    for (std::size_t k = 0; k < image.size(); ++k) {
        ++(image.is_clear(k) ? clear : counts[image.all()[k] >> 8]);
    }
    const int reach = is_lossy ? 6 : 0;
    const auto take_commonest = [&] {
        const auto peak = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
        const auto first = counts.begin() + std::max(peak - reach, 0);
        const auto end = counts.begin() + std::min(peak + reach + 1, 256);
        const std::int64_t count = std::reduce(first, end);
        std::fill(first, end, 0);
        return std::pair(peak, count);
    };
    const auto [first_grey, first] = take_commonest();
    const auto [second_grey, second] = clear > 0 ? std::pair(-256, clear) : take_commonest();
    // Neighbouring tones are more likely the two halves of a low 16-bit relief.
    return std::abs(first_grey - second_grey) > 16 + 2 * reach &&
           3 * std::reduce(counts.begin(), counts.end()) < std::min(first, second);
}

std::shared_ptr<const HeightImage> heightmap_of(Picture&& picture, const Greys& greys) {
    const SeaReading sea =
        greys.size() < least_pixels_to_judge ? SeaReading() : guess_sea(greys, picture.is_lossy);
    return std::make_shared<const HeightImage>(std::move(picture), greys, sea);
}

} // namespace

HeightsOrCoast import_heights(Picture picture, HeightsGiven given) {
    const Greys greys = picture.decode<std::uint16_t>();
    if (!given.range && !read_label(greys.texts).range && greys.size() >= least_pixels_to_judge) {
        if (is_in_strong_colours(picture)) {
            refuse_image(picture.name,
                         "it is in strong colours, so its brightness is not height; give it to "
                         "--coast for its land and sea, or to --colours for its look");
        }
        if (!given.sea && is_mask(greys, picture.is_lossy)) {
            return {.coast = import_coast(std::move(picture))};
        }
    }
    return {.heightmap = heightmap_of(std::move(picture), greys)};
}

std::shared_ptr<const HeightImage> load_image(const std::filesystem::path& file) {
    Picture picture = read_image_file(file);
    const Greys greys = picture.decode<std::uint16_t>();
    return heightmap_of(std::move(picture), greys);
}

} // namespace hexplanet
