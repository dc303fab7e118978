#include "cli/output_guard.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {

void protect_inputs(const Options& options, const std::filesystem::path& output) {
    const auto protect = [&](const std::optional<std::filesystem::path>& input,
                             std::string_view role) {
        // The output is resolved as the writer will resolve it. A missing file is nobody's input.
        std::error_code missing;
        if (input && equivalent(*input, weakly_canonical(output, missing), missing)) {
            throw std::invalid_argument(fmt::format(
                "'{}' is {}, which would be lost; give -o another name", output.string(), role));
        }
    };
    protect(options.heightmap_file, "the heightmap");
    protect(options.colours_file, "the colour map");
    protect(options.tiles_file, "the tile set");
    protect(options.points_file, "the table of places");
    if (!names_planet_file(output)) {
        protect(options.open_file, "the opened planet");
    }
    if (options.tiles_file) {
        const std::shared_ptr<const TileSet> set = load_tile_set(*options.tiles_file);
        for (const Tile& tile : set->tiles()) {
            if (tile.texture && std::ranges::count(TileSet::built_in()->tiles(), tile.texture,
                                                   &Tile::texture) == 0) {
                protect(texture_file(*options.tiles_file, tile.texture->name), "a tile's texture");
            }
        }
    }
}

} // namespace hexplanet
