#include "world/tiling.hpp"

#include <hexplanet/traits.hpp>

#include <xxhash.h>

namespace hexplanet {
namespace {

/// The n-th number of the SplitMix64 sequence that starts at `seed`.
std::uint64_t nth_random(std::uint64_t seed, std::uint64_t n) {
    std::uint64_t bits = seed + n * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

std::uint64_t stream(const std::string& seed, int purpose) {
    return XXH3_64bits_withSeed(seed.data(), seed.size(), purpose);
}

/// Draws one of a theme's tiles by weight.
class TileDraw {
public:
    TileDraw(const TileSet& set, const Theme& theme) {
        double total = 0;
        for (const TileId id : theme.tiles) {
            total += set.tiles()[id].weight;
        }
        double so_far = 0;
        for (const TileId id : theme.tiles) {
            so_far += set.tiles()[id].weight;
            tiles_.push_back(id);
            limits_.push_back(static_cast<std::uint64_t>(so_far / total * 0x1p32));
        }
    }

    TileId operator()(std::uint32_t random) const {
        // Counting has no branch to mispredict.
        return tiles_[std::ranges::count_if(limits_, [&](auto limit) { return limit <= random; })];
    }

private:
    std::vector<TileId> tiles_;
    std::vector<std::uint64_t> limits_;
};

} // namespace

std::vector<const Theme*> deal_themes(const TileSet& set, const std::string& seed, int regions) {
    std::vector<const Theme*> dealt;
    std::vector<const Theme*> deck;
    for (int region = 0; region < regions; ++region) {
        if (deck.empty()) {
            deck = set.region_themes();
        }
        std::swap(deck[nth_random(stream(seed, 1), region) % deck.size()], deck.back());
        dealt.push_back(deck.back());
        deck.pop_back();
    }
    return dealt;
}

void lay_tiles(Planet& planet, Stage stage) {
    const Recipe& recipe = planet.recipe;
    planet.tile_set = recipe.tiles ? recipe.tiles : TileSet::built_in();
    const TileSet& set = *planet.tile_set;
    planet.tile_id.values.resize(planet.grid.size());

    std::vector<TileDraw> by_biome;
    for (std::size_t biome = 0; biome < biome_names().size(); ++biome) {
        by_biome.emplace_back(set, set.theme_for(static_cast<Biome>(biome)));
    }
    std::vector<TileDraw> by_region;
    for (const Theme* theme : deal_themes(set, recipe.seed, traits_of(recipe).regions)) {
        by_region.emplace_back(set, *theme);
    }
    if (by_region.empty() && recipe.preset == Preset::blank) {
        by_region.emplace_back(set, Theme{"blank", {}, {set.plain()}});
    }

    const std::uint64_t seed = stream(recipe.seed, 2);
    for_each_run(planet.grid, 1 << 14, stage, [&](CellRun run) {
        for (Cell cell = run.first; cell.id < run.first.id + run.count; ++cell.id) {
            const TileDraw& draw = by_region.empty() || planet.is_water(cell)
                                       ? by_biome[static_cast<int>(planet.biome(cell))]
                                       : by_region[planet.region[cell]];
            planet.tile_id[cell] = draw(static_cast<std::uint32_t>(nth_random(seed, cell.id)));
        }
    });
}

} // namespace hexplanet
