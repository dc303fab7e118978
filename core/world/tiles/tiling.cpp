#include "world/tiles/tiling.hpp"

#include "base/system/large_memory.hpp"
#include "world/planet/traits.hpp"
#include "world/tiles/peak_tile.hpp"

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

/// One for each territory, or one for all; none if the set has none.
std::vector<TileId> peak_tiles(const TileSet& set, std::vector<const Theme*> territories) {
    const bool has_territories = !territories.empty();
    territories.resize(std::max<std::size_t>(territories.size(), 1));
    std::vector<TileId> peaks;
    for (const Theme* territory : territories) {
        if (const std::optional<TileId> peak = peak_tile(set, has_territories, territory)) {
            peaks.push_back(*peak);
        }
    }
    return peaks;
}

} // namespace

const std::shared_ptr<const TileSet>& tile_set_of(const Recipe& recipe) {
    return recipe.tiles ? recipe.tiles : TileSet::built_in();
}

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

Tiler::Draw::Draw(const TileSet& set, const Theme& theme) : tiles(theme.tiles) {
    double total = 0;
    for (const TileId id : tiles) {
        total += set.tiles()[id].weight;
    }
    double so_far = 0;
    for (const TileId id : tiles) {
        so_far += set.tiles()[id].weight;
        limits.push_back(static_cast<std::uint64_t>(so_far / total * 0x1p32));
    }
}

Tiler::Tiler(const Recipe& recipe, const TileSet& set)
    : grid_(recipe.n), seed_(stream(recipe.seed, 2)) {
    for (std::size_t biome = 0; biome < biome_names().size(); ++biome) {
        by_biome_.emplace_back(set, set.theme_for(static_cast<Biome>(biome)));
    }
    const std::vector<const Theme*> territories =
        deal_themes(set, recipe.seed, traits_of(recipe).regions);
    for (const Theme* theme : territories) {
        by_region_.emplace_back(set, *theme);
    }
    if (recipe.pentagons == Pentagons::mountain) {
        peaks_ = peak_tiles(set, territories);
    }
    if (by_region_.empty() && recipe.preset == Preset::blank) {
        by_region_.emplace_back(set, Theme{"blank", {}, {set.plain()}});
    }
}

inline TileId Tiler::choose(Cell cell, Biome biome, int region) const {
    if (region < std::ssize(peaks_) && !is_water(biome) && grid_.is_pentagon(cell)) {
        return peaks_[region];
    }
    const Draw& draw = is_water(biome) || region >= std::ssize(by_region_)
                           ? by_biome_[static_cast<int>(biome)]
                           : by_region_[region];
    const auto random = static_cast<std::uint32_t>(nth_random(seed_, cell.id));
    // Counting has no branch to mispredict.
    return draw
        .tiles[std::ranges::count_if(draw.limits, [&](auto limit) { return limit <= random; })];
}

TileId Tiler::draw(Cell cell, Biome biome, int region) const {
    return choose(cell, biome, region);
}

void Tiler::lay(Planet& planet, CellRun run) const {
    run.for_each([&](Cell cell) {
        planet.tile_id[cell] = choose(cell, planet.biome(cell), planet.region[cell]);
    });
}

void lay_tiles(Planet& planet, ProgressSlice slice) {
    planet.tile_set = tile_set_of(planet.recipe);
    planet.tile_id.values = large_vector<TileId>(planet.grid.size());
    const Tiler tiler(planet.recipe, *planet.tile_set);
    for_each_run(planet.grid, 1 << 14, slice, [&](CellRun run) { tiler.lay(planet, run); });
}

} // namespace hexplanet
