#include "world/generation/stages.hpp"

#include "base/system/large_memory.hpp"
#include "world/climate/climate.hpp"
#include "world/planet/traits.hpp"
#include "world/regions/regions.hpp"
#include "world/terrain/heights.hpp"
#include "world/tiles/colour_map.hpp"
#include "world/tiles/tiling.hpp"
#include "world/water/drain_land.hpp"
#include "world/water/silting.hpp"

namespace hexplanet {
namespace {

/// A recipe with the grid, the named settings, and defaults for the rest.
template <auto... Settings>
Recipe only(const Recipe& recipe) {
    Recipe part;
    part.n = recipe.n;
    part.layout = recipe.layout;
    ((part.*Settings = recipe.*Settings), ...);
    return part;
}

struct StageRule {
    Stage stage;
    /// It runs with this part of the recipe in place of the whole, so it can read no other.
    Recipe (*reads)(const Recipe& recipe);
    /// Those whose results it reads. Terrain's heights are as they were before any silting.
    Stages follows;
    /// Its share of the time, roughly.
    float work;
    void (*run)(Planet& planet, ProgressSlice slice);
};

using enum Stage;
using R = Recipe;

constexpr StageRule rules[stage_count] = {
    {terrain,
     only<&R::preset, &R::seed, &R::ocean, &R::fragmentation, &R::mountains, &R::erosion,
          &R::continents, &R::pentagons, &R::heightmap, &R::height_range, &R::coast,
          &R::invert_coast, &R::left_edge_deg, &R::bounds>,
     {},
     45,
     make_heights},
    {climate,
     only<&R::preset, &R::seed, &R::warmth_c, &R::rainfall, &R::axial_tilt_deg>,
     {terrain},
     15,
     [](Planet& planet, ProgressSlice slice) { make_climate(planet, slice); }},
    {water,
     only<&R::preset, &R::ocean, &R::heightmap, &R::coast>,
     {terrain, climate},
     25,
     drain_land},
    {regions,
     only<&R::preset, &R::seed, &R::regions>,
     {},
     5,
     [](Planet& planet, ProgressSlice slice) {
         planet.region =
             make_regions(planet.grid, planet.recipe.seed, traits_of(planet.recipe).regions, slice);
     }},
    {tiles,
     only<&R::preset, &R::seed, &R::pentagons, &R::regions, &R::tiles>,
     {climate, water, regions},
     5,
     lay_tiles},
    {colours,
     only<&R::colours, &R::colours_left_edge_deg, &R::colours_bounds>,
     {},
     5,
     [](Planet& planet, ProgressSlice slice) {
         planet.mapped_colour = map_colours(planet.grid, planet.recipe, slice);
     }},
};

/// Turns a planet into the recipe's, by running the stages that are stale.
Planet run_stages(Planet planet, const Recipe& recipe, Stages stale, Progress& progress) {
    float all_work = 0;
    for (const StageRule& rule : rules) {
        all_work += stale.has(rule.stage) ? rule.work : 0;
    }
    float done = 0;
    for (const StageRule& rule : rules) {
        if (!stale.has(rule.stage)) {
            continue;
        }
        run_stage(rule.stage, recipe, planet,
                  {progress, done / all_work, (done + rule.work) / all_work});
        done += rule.work;
    }
    planet.recipe = recipe;
    planet.obstacles.resize(planet.grid.size());
    planet.repainted.resize(planet.grid.size());
    progress.report(1);
    return planet;
}

/// Refuses at once what would otherwise be refused after the work.
void require_buildable(const Recipe& recipe, const Edits& edits) {
    validate(recipe);
    EditLimits(Grid(recipe.n, recipe.layout)).add(edits);
}

} // namespace

void run_stage(Stage stage, const Recipe& recipe, Planet& planet, ProgressSlice slice) {
    const StageRule& rule = rules[static_cast<std::size_t>(stage)];
    planet.recipe = rule.reads(recipe);
    rule.run(planet, slice);
}

Stages stale_stages(const Recipe& from, const Recipe& to) {
    Stages stale;
    for (const StageRule& rule : rules) {
        if (rule.reads(from) != rule.reads(to) || stale.has_any(rule.follows)) {
            stale.add(rule.stage);
        }
    }
    return stale;
}

bool gives_same_cells(const Recipe& a, const Recipe& b) {
    return stale_stages(a, b) == Stages();
}

Planet generate(const Recipe& recipe, Progress& progress) {
    validate(recipe);
    return run_stages({recipe, Grid(recipe.n, recipe.layout)}, recipe, Stages::all(), progress);
}

Planet generate(const Recipe& recipe) {
    Progress unwatched;
    return generate(recipe, unwatched);
}

Groundwork::Groundwork(const World& world, const Recipe& wanted)
    : planet_{world.planet().recipe, world.planet().grid}, missing_{climate, water, tiles} {
    const Planet& whole = world.planet();
    missing_.add(world.made_by() == generator_version ? stale_stages(whole.recipe, wanted)
                                                      : Stages::all());
    if (!whole.silt) {
        missing_.add(terrain);
    }
    if (traits_of(whole.recipe).regions <= 1) {
        missing_.add(regions); // They are all 0.
    }
    if (!missing_.has(terrain)) {
        Planet part = world.unedited_part(std::array<std::string_view, 2>{"elevation", "drain"});
        planet_.elevation_m = std::move(part.elevation_m);
        undo_silting(*whole.silt, planet_.elevation_m);
        if (has_pictured_coast(whole.recipe)) {
            planet_.drain = std::move(part.drain);
            planet_.lake_levels_m = std::move(part.lake_levels_m);
            planet_.lake_levels_m.resize(whole.pictured_lakes); // The rest follow the climate.
        }
    }
    const auto keep = [&](Stage stage, auto layer) {
        if (!missing_.has(stage)) {
            (planet_.*layer).values = large_copy((whole.*layer).values);
        }
    };
    keep(terrain, &Planet::plate);
    keep(regions, &Planet::region);
    keep(colours, &Planet::mapped_colour);
}

Stages Groundwork::stale_for(const Recipe& recipe) const {
    Stages stale = stale_stages(planet_.recipe, recipe);
    stale.add(missing_);
    return stale;
}

bool Groundwork::has_land_of(const Recipe& recipe) const {
    return !stale_for(recipe).has(terrain);
}

World Groundwork::remake(const Recipe& recipe, const Edits& edits, Progress& progress) && {
    require_buildable(recipe, edits);
    const Stages stale = stale_for(recipe);
    planet_.grid = Grid(recipe.n, recipe.layout);
    return make_world(run_stages(std::move(planet_), recipe, stale, progress), edits,
                      generator_version, progress);
}

World remake_world(const World* earlier, const Recipe& recipe, const Edits& edits,
                   Progress& progress) {
    if (earlier == nullptr) {
        return make_world(recipe, edits, progress);
    }
    const Recipe& from = earlier->planet().recipe;
    if (!keeps_land(from, recipe)) {
        return Groundwork(*earlier, recipe).remake(recipe, edits, progress);
    }
    require_buildable(recipe, edits);
    return make_world(run_stages(earlier->unedited(), recipe, stale_stages(from, recipe), progress),
                      edits, earlier->made_by(), progress);
}

} // namespace hexplanet
