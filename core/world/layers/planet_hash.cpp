#include "world/layers/layers.hpp"

#include <xxhash.h>

namespace hexplanet {
namespace {

/// Each part's hash seeds the next.
class PlanetHash {
public:
    // A layer's length already tells N.
    explicit PlanetHash(const Planet& planet)
        : planet_(planet), hash_(static_cast<std::uint64_t>(planet.grid.layout())) {}

    std::uint64_t value() const { return hash_; }

    template <class T>
    void add(const CellArray<T>& layer) {
        if (!layer.values.empty()) {
            add_bytes(layer.values);
        }
    }
    void add(const CellArray<Drain>& drain) {
        add_bytes(drain.values);
        add_bytes(planet_.lake_levels_m);
    }
    void add(const CellArray<Colour>& mapped) {
        if (!mapped.values.empty()) {
            add_bytes(mapped.values);
            if (std::ranges::find(planet_.repainted, true) != planet_.repainted.end()) {
                add(planet_.repainted);
            }
        }
    }
    void add(const std::vector<bool>& flags) {
        std::vector<std::uint32_t> ids;
        for (std::uint32_t id = 0; id < flags.size(); ++id) {
            if (flags[id]) {
                ids.push_back(id);
            }
        }
        add_bytes(ids);
    }
    void add(const Tile& tile) {
        add_bytes(tile.name);
        add_bytes(std::array{tile.colour});
        add_bytes(std::array{tile.cost.value_or(0)});
        // The built-in tiles' names already tell their models and textures.
        if (planet_.recipe.tiles) {
            add_bytes(std::array{tile.prop});
            add_bytes(tile.texture ? std::string_view(tile.texture->bytes) : "");
        }
    }

private:
    void add_bytes(const auto& values) {
        hash_ = XXH3_64bits_withSeed(values.data(), std::span(values).size_bytes(), hash_);
    }

    const Planet& planet_;
    std::uint64_t hash_;
};

} // namespace

std::uint64_t planet_hash(const Planet& planet) {
    PlanetHash hash(planet);
    for_each_storage([&](const Layer&, auto member) { hash.add(planet.*member); });
    for (const Tile& tile : planet.tile_set->tiles()) {
        hash.add(tile);
    }
    return hash.value();
}

} // namespace hexplanet
