// The picture as it is seen, at each quality.
#include "base/colour/ramp.hpp"
#include "render/test_renderer.hpp"

#include <glad/gl.h>

#include <numeric>

namespace hexplanet {
namespace {

using Pixels = std::vector<glm::ivec3>;

int difference(glm::ivec3 a, glm::ivec3 b) {
    const glm::ivec3 apart = abs(a - b);
    return apart.r + apart.g + apart.b;
}

/// What a feature adds to a picture, in pixels changed from black to white.
double ink(const Pixels& with, const Pixels& without) {
    return std::inner_product(with.begin(), with.end(), without.begin(), 0., std::plus(),
                              difference) /
           765;
}

class Shading : public Rendering, public testing::WithParamInterface<Quality> {
protected:
    static Pixels shaded(Scene scene) {
        scene.quality = GetParam();
        return picture_of(scene);
    }

    /// Compares what `planet` has and `bare` lacks with the same at fast quality and a density
    /// of 1.
    static void expect_as_plain_as_ever(Planet planet, Planet bare, LatLon place) {
        const auto with = surface_of(std::move(planet));
        const auto without = surface_of(std::move(bare));
        for (const double cell_px : {2, 4, 7, 14, 40}) {
            Scene scene = scene_with_cells_of(with, place, cell_px);
            Scene plain = scene;
            plain.surface = without;
            const double usual = ink(picture_of(scene), picture_of(plain));
            EXPECT_GT(usual, 10) << cell_px;
            for (const int density : {1, 2}) {
                scene.density = plain.density = density;
                scene.size = plain.size = {480 * density, 270 * density};
                EXPECT_NEAR(ink(shaded(scene), shaded(plain)) / (density * density), usual,
                            0.15 * usual)
                    << cell_px << " px at a density of " << density;
            }
        }
    }
};

TEST_P(Shading, NoSkyShowsThroughTheGlobe) {
    for (const int n : {2, 17, 128}) {
        const auto surface = rugged_surface(n);
        for (const LatLon place : hard_places) {
            for (const double cell_px : {2, 7, 14}) {
                const Scene scene =
                    scene_with_cells_of(surface, place, std::max(cell_px, 130. / n));
                const Pixels pixels = shaded(scene);
                ASSERT_EQ(
                    sky_pixels_inside_globe(scene, [&](std::size_t k) { return pixels[k].g < 20; }),
                    0)
                    << "N = " << n << " at " << place.lat << "," << place.lon << ", " << cell_px;
            }
        }
    }
}

TEST_P(Shading, BordersAreAsPlainAtAnyQualityAndDensity) {
    const Planet planet = planet_of(Preset::regions, 128);
    Planet bare = planet;
    std::ranges::fill(bare.region.values, 0);
    Cell border;
    while (planet.region[border] == planet.region[planet.grid.neighbours(border)[0]]) {
        ++border.id;
    }
    expect_as_plain_as_ever(planet, bare, planet.grid.lat_lon(border));
}

TEST_P(Shading, RiversAreAsPlainAtAnyQualityAndDensity) {
    const Planet planet = planet_of(Preset::terra, 128);
    Planet bare = planet;
    std::ranges::replace_if(
        bare.drain.values, [](Drain drain) { return drain.river() > 0; }, Drain());
    const auto widest = std::ranges::max_element(planet.drain.values, {}, &Drain::river);
    const Cell river{static_cast<std::uint32_t>(widest - planet.drain.values.begin())};
    expect_as_plain_as_ever(planet, bare, planet.grid.lat_lon(river));
}

TEST_P(Shading, TheSheetsOnTheGlobeHaveNoSpecksAtTheirPatchesEdges) {
    const auto level = sculpted_surface(128, [](const Grid&, Cell) { return 100; });
    for (const LatLon place : hard_places) {
        // Blended cells, then hexagons.
        for (const int height : {270, 900}) {
            Scene scene = unfolded_scene(level, {.kind = ViewKind::sheets, .unfolding = 0}, place);
            scene.size = {height, height};
            scene.camera.distance_radii = 3;
            const Pixels pixels = shaded(scene);
            const double radius_px = Lens(scene.camera, scene.size).focal_px() / std::sqrt(8.);
            int specks = 0;
            for (std::size_t k = 0; k < pixels.size(); ++k) {
                specks += length(middle_of(k, scene.size) - 0.5 * height) < 0.98 * radius_px &&
                          difference(pixels[k], pixels[k + 1]) > 25;
            }
            EXPECT_EQ(specks, 0) << place.lat << "," << place.lon << " in " << height;
        }
    }
}

TEST_P(Shading, TheNetHasNoSpecksAlongItsSeams) {
    for (const int n : {64, 128}) {
        const auto level = sculpted_surface(n, [](const Grid&, Cell) { return 100; });
        const Scene scene = unfolded_scene(level, {.kind = ViewKind::sheets, .unfolding = 1});
        const Pixels pixels = shaded(scene);
        int specks = 0;
        for (int y = 125; y < 145; ++y) {
            for (int x = 80; x < 400; ++x) {
                specks += pixels[y * scene.size.width + x].g < 140;
            }
        }
        EXPECT_EQ(specks, 0) << "N = " << n;
    }
}

/// The built-in set, with more tiles up to `count`, and stripes on all.
std::shared_ptr<const TileSet> tile_set_of(std::size_t count) {
    const TileSet& usual = *TileSet::built_in();
    std::vector<Tile> tiles(usual.tiles().begin(), usual.tiles().end());
    std::vector<Theme> themes(usual.themes().begin(), usual.themes().end());
    while (tiles.size() < count) {
        themes.back().tiles.push_back(static_cast<TileId>(tiles.size()));
        tiles.push_back(tiles.front());
        tiles.back().name = std::to_string(tiles.size());
    }
    auto stripes = std::make_shared<TileTexture>();
    stripes->rgba.assign(std::size_t{4} * TileTexture::side_px * TileTexture::side_px, 255);
    for (std::size_t k = 0; k < stripes->rgba.size(); k += 4) {
        std::fill_n(&stripes->rgba[k], 3, k / 128 % 2 * 255);
    }
    for (Tile& tile : tiles) {
        tile.texture = stripes;
    }
    return std::make_shared<TileSet>("", tiles, themes, usual.plain(), false);
}

TEST_P(Shading, AColourMapHidesTexturesHoweverManyTilesThereAre) {
    const auto close_up = [](std::shared_ptr<const TileSet> set, bool is_mapped) {
        Planet planet = planet_of(Preset::blank, 32);
        planet.tile_set = std::move(set);
        planet.mapped_colour.values.assign(is_mapped ? planet.grid.size() : 0, {120, 130, 140});
        return shaded(scene_with_cells_of(surface_of(std::move(planet)), {10, 10}, 80));
    };
    const Pixels untextured = close_up(TileSet::built_in(), true);
    for (const std::size_t count : {255, 256}) {
        EXPECT_EQ(ink(close_up(tile_set_of(count), true), untextured), 0) << count;
        const Pixels striped = close_up(tile_set_of(count), false);
        const auto [least, most] =
            std::ranges::minmax(striped, {}, [](glm::ivec3 pixel) { return pixel.r; });
        EXPECT_GT(most.r - least.r, 150) << count;
    }
}

INSTANTIATE_TEST_SUITE_P(Quality, Shading, testing::Values(Quality::fast, Quality::full),
                         [](const auto& test) {
                             return std::string(quality_names[static_cast<int>(test.param)]);
                         });

TEST_F(Rendering, MarksArePlainToSeeOnAnyGround) {
    const auto middle_of_window = [](std::span<const Mark> marks) {
        renderer().present(marks);
        glm::u8vec4 pixel;
        glReadPixels(240, 135, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &pixel);
        return glm::ivec3(pixel);
    };
    Planet planet = planet_of(Preset::blank, 8);
    const Cell cell{100};
    for (int grey = 0; grey <= 255; grey += 5) {
        planet.mapped_colour.values.assign(planet.grid.size(),
                                           blend({0, 0, 0}, {255, 255, 255}, grey / 255.));
        picture_of(scene_with_cells_of(surface_of(planet), planet.grid.lat_lon(cell), 40));
        const glm::ivec3 ground = middle_of_window({});
        for (const Colour colour :
             {Colour{255, 255, 255}, Colour{255, 196, 77}, Colour{150, 215, 255}}) {
            const Mark mark{cell, colour, 0.3F, 2};
            EXPECT_GT(difference(middle_of_window({&mark, 1}), ground), 30) << grey;
        }
    }
}

TEST_F(Rendering, HillsAreShadedUnlessTheLayerSaysNot) {
    const auto planet = std::make_shared<Planet>(rugged_surface(8)->planet());
    const auto is_shaded = [&](std::string_view layer) {
        Progress progress;
        Scene map = unfolded_scene(
            std::make_shared<Surface>(planet, Look{layer_named(layer)}, progress), {ViewKind::map});
        const auto with_relief = picture_of(map);
        map.relief.share = 0;
        return picture_of(map) != with_relief;
    };
    EXPECT_TRUE(is_shaded("elevation"));
    EXPECT_FALSE(is_shaded("area"));
}

} // namespace
} // namespace hexplanet
