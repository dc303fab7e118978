#include <hexplanet/drainage.hpp>

#include "base/system/large_memory.hpp"
#include "world/planet/traits.hpp"
#include "world/water/basins.hpp"
#include "world/water/channels.hpp"
#include "world/water/drain_land.hpp"
#include "world/water/lake_levels.hpp"
#include "world/water/rivers.hpp"
#include "world/water/silting.hpp"

namespace hexplanet {
namespace {

CellArray<Drain> directions_of(const FlowNetwork& network, ProgressSlice slice) {
    CellArray<Drain> drain{large_vector<Drain>(network.grid().size())};
    for_each_flow_cell(network.grid(), slice, [&](Cell cell) {
        drain[cell] = network.drains(cell) ? Drain::across(network.edge(cell)) : Drain();
    });
    return drain;
}

/// Those of the planet's own lakes that have a level, by number.
std::vector<Lake> pictured_lakes(const Planet& planet) {
    std::vector<Lake> lakes;
    lakes.reserve(planet.lake_levels_m.size());
    for (const std::int16_t level_m : planet.lake_levels_m) {
        lakes.push_back({level_m, {}});
    }
    for (Cell cell; cell.id < planet.drain.values.size(); ++cell.id) {
        if (planet.is_lake(cell) && planet.drain[cell].lake() < std::ssize(lakes)) {
            lakes[planet.drain[cell].lake()].cells.push_back(cell);
        }
    }
    return lakes;
}

/// Numbers them in order. Any that are too many take the nearest level of those before.
void mark_lakes(std::span<const Lake> lakes, Drainage& drainage) {
    std::vector<std::int16_t>& levels_m = drainage.lake_levels_m;
    for (const Lake& lake : lakes.first(std::min<std::size_t>(lakes.size(), Drain::max_lakes))) {
        levels_m.push_back(lake.level_m);
    }
    LakeLevels numbers(levels_m);
    for (int k = 0; k < std::ssize(lakes); ++k) {
        const int number = k < Drain::max_lakes ? k : numbers.nearest_number(lakes[k].level_m);
        for (const Cell cell : lakes[k].cells) {
            drainage.drain[cell] = drainage.drain[cell].with_lake(number);
        }
    }
}

/// `silted` is the planet itself, or null to leave the land as it is.
Drainage drainage_of(const Planet& planet, Planet* silted, const WaterEdits& edits,
                     ProgressSlice slice) {
    const bool is_wet = traits_of(planet.recipe).has_lakes_and_rivers;
    const Channels channels(planet.grid, planet.elevation_m, edits.channels);
    const bool has_rivers = is_wet || !channels.empty();
    FlowNetwork network(planet.grid);
    CellWords words{large_vector<std::uint32_t>(planet.grid.size())};
    const std::vector<Cell> pits =
        route_water(network, planet.elevation_m, words, slice.part(0, 0.5F));
    channels.lay(network, words, slice.progress);

    const bool is_pictured = has_pictured_lakes(planet);
    const bool has_own_lakes = is_wet && !is_pictured;
    std::vector<Hollow> hollows;
    if (has_own_lakes || silted != nullptr) {
        hollows = find_hollows(network, planet.elevation_m, pits, Sill::last, words,
                               slice.part(0.5F, 0.55F));
    }
    const auto gather = [&](ProgressSlice part) {
        if (is_wet) {
            gather_flow(network, planet, words, part);
        } else if (has_rivers) {
            std::ranges::fill(words.values, 0);
        }
        channels.feed(network, words);
    };
    gather(slice.part(0.55F, 0.8F));
    std::vector<Lake> lakes;
    if (has_own_lakes) {
        lakes = fill_lakes(network, planet, hollows, words,
                           silted != nullptr ? Shores::silted : Shores::kept, slice);
    }
    if (silted != nullptr) {
        silted->silt = std::make_shared<std::vector<Silting>>(
            silt_up(network, hollows, lakes, silted->elevation_m, slice));
    }
    if (is_pictured) {
        lakes = pictured_lakes(planet);
    }
    if (silted == nullptr && has_rivers) {
        Ponds ponds(planet, edits.origin_of);
        ponds.cover(lakes);
        ponds.cover(edits.given_lakes);
        while (ponds.fill(network, pits, words, slice.part(0.8F, 0.8F))) {
            channels.mend(network);
            gather(slice.part(0.8F, 0.8F));
        }
        lakes.insert(lakes.end(), ponds.lakes().begin(), ponds.lakes().end());
    }

    Drainage drainage{directions_of(network, slice.part(0.9F, 0.95F)), {}};
    mark_lakes(lakes, drainage);
    if (has_rivers) {
        mark_rivers(network, words, drainage.drain, slice.part(0.95F, 1));
    }
    return drainage;
}

WaterEdits nothing_known_of(const Planet& planet, std::span<const std::vector<Cell>> channels) {
    // Silt leaves no dry hollow on land from a seed.
    const auto origin =
        has_measured_heights(planet.recipe) ? Ponds::Origin::nature : Ponds::Origin::edits;
    return {channels, {}, [=](Hollow, int) { return origin; }};
}

} // namespace

bool has_pictured_lakes(const Planet& planet) {
    return has_pictured_coast(planet.recipe) && !planet.koppen.values.empty();
}

Drainage find_drainage(const Planet& planet, Progress& progress,
                       std::span<const std::vector<Cell>> channels) {
    return drain_edited(planet, nothing_known_of(planet, channels), progress);
}

Drainage drain_edited(const Planet& planet, const WaterEdits& edits, Progress& progress) {
    return drainage_of(planet, nullptr, edits, {progress});
}

void drain_land(Planet& planet, ProgressSlice slice) {
    const bool keeps_heights = has_measured_heights(planet.recipe) || planet.recipe.coast ||
                               planet.recipe.preset == Preset::blank;
    planet.silt = std::make_shared<std::vector<Silting>>();
    planet.pictured_lakes = has_pictured_lakes(planet) ? planet.lake_levels_m.size() : 0;
    Drainage drainage =
        drainage_of(planet, keeps_heights ? nullptr : &planet, nothing_known_of(planet, {}), slice);
    planet.drain = std::move(drainage.drain);
    planet.lake_levels_m = std::move(drainage.lake_levels_m);
}

} // namespace hexplanet
