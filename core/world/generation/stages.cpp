#include "world/generation/stages.hpp"

#include "world/climate/climate.hpp"
#include "world/regions/regions.hpp"
#include "world/terrain/coast.hpp"
#include "world/terrain/heights.hpp"
#include "world/tiles/colour_map.hpp"
#include "world/tiles/tiling.hpp"
#include "world/water/drain_land.hpp"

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
    /// Those whose results it reads. Terrain's heights are as they were before any carving.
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
          &R::invert_coast, &R::left_edge_deg>,
     {},
     45,
     [](Planet& planet, ProgressSlice slice) {
         planet.elevation_m = make_heights(planet.grid, planet.recipe, slice.part(0, 0.8F));
         lay_coast(planet, slice.part(0.8F, 1));
     }},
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
     only<&R::colours, &R::colours_left_edge_deg>,
     {},
     5,
     [](Planet& planet, ProgressSlice slice) {
         planet.mapped_colour = map_colours(planet.grid, planet.recipe, slice);
     }},
};

bool needs_uncarved_heights(Stages stale) {
    return std::ranges::any_of(rules, [&](const StageRule& rule) {
        return stale.has(rule.stage) && rule.follows.has(terrain);
    });
}

enum class Keep : std::uint8_t { nothing, uncarved_heights };

/// Turns a planet into the recipe's, by running the stages that are stale.
Planet run_stages(Planet planet, const Recipe& recipe, Stages stale, Keep keep,
                  Progress& progress) {
    if (!stale.has(terrain) && needs_uncarved_heights(stale)) {
        if (planet.uncarved_m) {
            planet.elevation_m = *planet.uncarved_m;
        } else {
            stale.add(terrain);
        }
    }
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
        if (rule.stage == terrain && keep == Keep::uncarved_heights) {
            planet.uncarved_m = std::make_shared<CellArray<std::int16_t>>(planet.elevation_m);
        }
    }
    planet.recipe = recipe;
    planet.obstacles.resize(planet.grid.size());
    planet.repainted.resize(planet.grid.size());
    progress.report(1);
    return planet;
}

Planet empty_planet(const Recipe& recipe) {
    validate(recipe);
    return {recipe, Grid(recipe.n, recipe.layout)};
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
    return run_stages(empty_planet(recipe), recipe, Stages::all(), Keep::nothing, progress);
}

Planet generate(const Recipe& recipe) {
    Progress unwatched;
    return generate(recipe, unwatched);
}

World remake_world(const World* earlier, const Recipe& recipe, const Edits& edits,
                   Progress& progress) {
    Planet planet = empty_planet(recipe);
    EditLimits(planet.grid).add(edits);
    Stages stale = Stages::all();
    int made_by = generator_version;
    if (earlier != nullptr) {
        const Recipe& from = earlier->planet().recipe;
        made_by = keeps_land(from, recipe) ? earlier->made_by() : made_by;
        stale = made_by == earlier->made_by() ? stale_stages(from, recipe) : stale;
        if (stale != Stages::all()) {
            planet = earlier->unedited();
        }
    }
    return make_world(
        run_stages(std::move(planet), recipe, stale, Keep::uncarved_heights, progress), edits,
        made_by, progress);
}

} // namespace hexplanet
