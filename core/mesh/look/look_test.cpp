#include "mesh/look/legend.hpp"
#include "mesh/patches/distant_texture.hpp"
#include "mesh/patches/prism_patch.hpp"

#include <gtest/gtest.h>

#include <map>

namespace hexplanet {
namespace {

Surface terra(int n, Look look = {}) {
    Recipe recipe;
    recipe.n = n;
    Progress progress;
    return {std::make_shared<Planet>(generate(recipe)), look, progress};
}

TEST(Look, TheAreaLayerShowsEachCellsOwnArea) {
    const Surface surface = terra(7, {layer_named("area")});
    for (Cell cell; cell.id < surface.grid().size(); ++cell.id) {
        ASSERT_EQ(surface.palette().texel(cell).colour,
                  colour_at(layer_named("area").ramp, percent_of_mean_area(surface.grid(), cell)));
    }
}

TEST(Look, ACellOnASeamHasOneColourInEverySquare) {
    const Surface surface = terra(5);
    std::map<Cell, glm::u8vec4> seen;
    for (int square = 0; square < Grid::square_count; ++square) {
        const PatchTexture texture = build_distant_texture(surface, {square}, CellSize::small);
        Patch{square}.for_each_node(surface.grid(), [&](Node node) {
            const glm::u8vec4 colour = texture.colours[node.j * texture.size.x + node.i];
            EXPECT_TRUE(seen.emplace(surface.grid().cell(node), colour).first->second == colour);
        });
    }
}

TEST(Look, AColourMapShowsAsItIsExceptUnderObstacles) {
    auto planet = std::make_shared<Planet>(terra(8).planet());
    const Colour mapped{10, 200, 30};
    planet->mapped_colour.values.assign(planet->grid.size(), mapped);
    planet->obstacles[0] = true;
    const Palette palette(*planet, terrain_layer());
    for (Cell cell; cell.id < planet->grid.size(); ++cell.id) {
        ASSERT_EQ(palette.texel(cell).colour == mapped, !planet->has_obstacle(cell));
    }
}

TEST(Look, TerracesKeepTheOrderOfLevelsAndTheLandAboveTheSea) {
    const Surface surface = terra(24);
    const Planet& planet = surface.planet();
    int rounded = 0;
    for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
        ASSERT_EQ(surface.level_m(cell) == 0, planet.is_sea(cell));
        rounded += surface.level_m(cell) != planet.level_m(cell);
        for (const Cell next : planet.grid.neighbours(cell)) {
            ASSERT_TRUE(planet.level_m(next) < planet.level_m(cell) ||
                        surface.level_m(next) >= surface.level_m(cell));
        }
    }
    EXPECT_GT(rounded, 1000);
}

TEST(Look, ALegendsColoursAreThoseOnTheCells) {
    const Surface surface = terra(16, {layer_named("temperature")});
    const Planet& planet = surface.planet();
    int matched = 0;
    for (const LegendEntry& entry : legend_of(planet, layer_named("temperature")).entries) {
        for (Cell cell; cell.id < planet.grid.size(); ++cell.id) {
            if (planet.temperature_c[cell] == std::stoi(entry.label)) {
                ASSERT_EQ(surface.palette().texel(cell).colour, entry.colour);
                ++matched;
            }
        }
    }
    EXPECT_GT(matched, 20);
    for (const std::string_view name : shown_layer_names()) {
        const bool is_missing = name == "plates" && planet.plate.values.empty();
        EXPECT_EQ(legend_of(planet, layer_named(name)).entries.empty(), is_missing) << name;
    }
}

TEST(Look, EveryRiverCellIsDrawnNearAndFar) {
    const Surface surface = terra(16);
    int rivers = 0;
    for (int square = 0; square < Grid::square_count; ++square) {
        const Patch patch{square, 0, 0};
        const PatchMesh mesh = build_prism_patch(surface, Relief{}, patch);
        const PatchTexture texture = build_distant_texture(surface, patch, CellSize::small);
        patch.for_each_node(surface.grid(), [&](Node node) {
            const bool is_river = surface.planet().drain[surface.grid().cell(node)].river() > 0;
            rivers += is_river;
            EXPECT_EQ(is_river, std::ranges::any_of(mesh.vertices, [&](const PatchVertex& vertex) {
                          return vertex.node == glm::u16vec2(node.i, node.j) &&
                                 vertex.face == Face::decal && vertex.colour == river_colour;
                      }));
            if (node.i % 16 != 0 && node.j % 16 != 0) {
                EXPECT_EQ(is_river, (texture.slopes[node.j * 17 + node.i].a & 63) != 0);
            }
        });
    }
    EXPECT_GT(rivers, 20);
}

} // namespace
} // namespace hexplanet
