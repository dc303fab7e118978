#include "world/tiles/colour_map.hpp"

#include "base/colour/linear_light.hpp"
#include "image/cell_sampling.hpp"
#include "image/colour_image.hpp"

namespace hexplanet {

std::shared_ptr<const ColourImage> load_colour_image(const std::filesystem::path& file) {
    return std::make_shared<const ColourImage>(read_image_file(file));
}

CellArray<Colour> map_colours(const Grid& grid, const Recipe& recipe, ProgressSlice slice) {
    if (!recipe.colours) {
        return {};
    }
    CellArray<Colour> colours{std::vector<Colour>(grid.size())};
    constexpr Colour open_sea{24, 62, 112};
    const Extent extent =
        recipe.colours->extent(recipe.colours_bounds, recipe.colours_left_edge_deg);
    sample_cells<Colour>(grid, *recipe.colours, extent, open_sea, slice,
                         [&](Cell first, std::span<const glm::vec3> light) {
                             std::ranges::transform(light, &colours[first], from_linear_light);
                         });
    return colours;
}

} // namespace hexplanet
