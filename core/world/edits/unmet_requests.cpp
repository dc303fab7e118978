#include "world/planet/traits.hpp"
#include "world/shapes/course.hpp"

#include <hexplanet/world.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

namespace hexplanet {
namespace {

void add_heightmap_notes(const Planet& planet, std::vector<std::string>& notes) {
    if (const std::optional<double> asked = traits_of(planet.recipe).ocean) {
        const double reached = ocean_share(planet);
        if (std::abs(reached - *asked) > 0.01 + 1. / static_cast<double>(planet.grid.size())) {
            notes.push_back(fmt::format("the sea covers {:.0f}%, not {:.0f}%, since cells of equal "
                                        "height flood together",
                                        100 * reached, 100 * *asked));
        }
    }
    using Limits = std::numeric_limits<std::int16_t>;
    const auto [lowest_m, highest_m] = std::ranges::minmax(planet.elevation_m.values);
    if (lowest_m == Limits::min() || highest_m == Limits::max()) {
        notes.push_back(fmt::format("any heights beyond {} m and {} m are cut off there",
                                    Limits::min(), Limits::max()));
    }
}

} // namespace

std::vector<std::string> unmet_requests(const World& world) {
    const Planet& planet = world.planet();
    std::vector<std::string> notes;
    if (planet.recipe.heightmap && world.edits().empty()) {
        add_heightmap_notes(planet, notes);
    }
    std::set<std::string> missing;
    for (const auto& stroke : world.edits()) {
        if (stroke->has_tile() && !planet.tile_set->find(stroke->tile) &&
            missing.insert(stroke->tile).second) {
            notes.push_back(
                fmt::format("this tile set has no tile '{}', so what was painted with it "
                            "is kept but does not show",
                            stroke->tile));
        }
    }
    return notes;
}

std::optional<std::string> why_dry(const World& world, const Shape& shape) {
    if (shape.kind != Shape::Kind::lake) {
        return std::nullopt;
    }
    const Planet& planet = world.planet();
    const Course course(shape.path);
    const double reach_rad = std::max(shape.width_rad, 0.7 * planet.grid.cell_width_rad());
    if (std::ranges::any_of(world.shaped_ground().spots, [&](const ShapedGround::Spot& spot) {
            return spot.is_lake && course.distance_rad(planet.grid.centre(spot.cell)) < reach_rad;
        })) {
        return std::nullopt;
    }
    return std::ranges::all_of(course.cells_on(planet.grid),
                               [&](Cell cell) { return planet.is_sea(cell); })
               ? "a lake needs land around it, and that is all sea; draw land there first"
               : "the lake's cells touch the sea, so it shows only at a higher N";
}

} // namespace hexplanet
