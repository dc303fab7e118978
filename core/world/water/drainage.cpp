#include <hexplanet/drainage.hpp>

#include "base/system/large_memory.hpp"
#include "world/planet/traits.hpp"
#include "world/water/basins.hpp"
#include "world/water/drain_land.hpp"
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

void keep_lakes(const Planet& planet, Drainage& drainage, ProgressSlice slice) {
    drainage.lake_levels_m = planet.lake_levels_m;
    for_each_flow_cell(planet.grid, slice, [&](Cell cell) {
        if (planet.is_lake(cell)) {
            drainage.drain[cell] = drainage.drain[cell].with_lake(planet.drain[cell].lake());
        }
    });
}

/// `silted` is the planet itself, or null to leave the land as it is.
Drainage drainage_of(const Planet& planet, Planet* silted, ProgressSlice slice) {
    const bool is_wet = traits_of(planet.recipe).has_lakes_and_rivers;
    FlowNetwork network(planet.grid);
    CellWords words{large_vector<std::uint32_t>(planet.grid.size())};
    const std::vector<Cell> pits =
        route_water(network, planet.elevation_m, words, slice.part(0, 0.5F));

    const bool is_pictured = has_pictured_lakes(planet);
    const bool has_own_lakes = is_wet && !is_pictured;
    std::vector<Hollow> hollows;
    if (has_own_lakes || silted != nullptr) {
        hollows = find_hollows(network, planet.elevation_m, pits, words, slice.part(0.5F, 0.55F));
    }
    if (is_wet) {
        gather_flow(network, planet, words, slice.part(0.55F, 0.8F));
    }
    std::vector<Lake> lakes;
    if (has_own_lakes) {
        lakes = fill_lakes(network, planet, hollows, words,
                           silted != nullptr ? Shores::silted : Shores::kept, slice);
    }
    if (silted != nullptr) {
        silted->silt = std::make_shared<std::vector<Silting>>(
            silt_up(network, hollows, lakes, silted->elevation_m, slice));
    }

    Drainage drainage{directions_of(network, slice.part(0.9F, 0.95F)), {}};
    for (const Lake& lake : lakes) {
        const auto index = static_cast<int>(drainage.lake_levels_m.size());
        for (const Cell cell : lake.cells) {
            drainage.drain[cell] = drainage.drain[cell].with_lake(index);
        }
        drainage.lake_levels_m.push_back(lake.level_m);
    }
    if (is_pictured && !planet.drain.values.empty()) {
        keep_lakes(planet, drainage, slice.part(0.95F, 0.95F));
    }
    if (is_wet) {
        mark_rivers(network, words, drainage.drain, slice.part(0.95F, 1));
    }
    return drainage;
}

} // namespace

bool has_pictured_lakes(const Planet& planet) {
    return has_pictured_coast(planet.recipe) && !planet.koppen.values.empty();
}

Drainage find_drainage(const Planet& planet, Progress& progress) {
    return drainage_of(planet, nullptr, {progress});
}

void drain_land(Planet& planet, ProgressSlice slice) {
    const bool keeps_heights =
        has_measured_heights(planet.recipe) || planet.recipe.preset == Preset::blank;
    planet.silt = std::make_shared<std::vector<Silting>>();
    Drainage drainage = drainage_of(planet, keeps_heights ? nullptr : &planet, slice);
    planet.drain = std::move(drainage.drain);
    planet.lake_levels_m = std::move(drainage.lake_levels_m);
}

} // namespace hexplanet
