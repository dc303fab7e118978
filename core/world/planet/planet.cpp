#include <hexplanet/planet.hpp>

#include <xxhash.h>

namespace hexplanet {
namespace {

std::vector<std::uint32_t> ids_set_in(const std::vector<bool>& flags) {
    std::vector<std::uint32_t> ids;
    for (std::uint32_t id = 0; id < flags.size(); ++id) {
        if (flags[id]) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace

double ocean_share(const Planet& planet) {
    const auto sea_cells = std::ranges::count_if(planet.elevation_m.values,
                                                 [](int elevation_m) { return elevation_m <= 0; });
    return static_cast<double>(sea_cells) / static_cast<double>(planet.grid.size());
}

std::uint64_t planet_hash(const Planet& planet) {
    // A layer's length already tells N. Each layer's hash seeds the next.
    auto hash = static_cast<std::uint64_t>(planet.grid.layout());
    const auto add = [&](const auto& values) {
        hash = XXH3_64bits_withSeed(values.data(), std::span(values).size_bytes(), hash);
    };
    add(planet.elevation_m.values);
    add(planet.temperature_c.values);
    add(planet.moisture.values);
    add(planet.drain.values);
    add(planet.lake_levels_m);
    add(planet.region.values);
    add(planet.tile_id.values);
    add(ids_set_in(planet.obstacles));
    if (!planet.mapped_colour.values.empty()) {
        add(planet.mapped_colour.values);
        if (const std::vector<std::uint32_t> ids = ids_set_in(planet.repainted); !ids.empty()) {
            add(ids);
        }
    }
    for (const Tile& tile : planet.tile_set->tiles()) {
        add(tile.name);
        add(std::array{tile.colour});
        add(std::array{tile.cost.value_or(0)});
        // The built-in tiles' names already tell their models and textures.
        if (planet.recipe.tiles) {
            add(std::array{tile.prop});
            add(tile.texture ? std::string_view(tile.texture->bytes) : "");
        }
    }
    return hash;
}

} // namespace hexplanet
