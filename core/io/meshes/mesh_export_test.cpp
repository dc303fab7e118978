// The mesh formats, as Assimp reads them.
#include "base/testing/scratch_folder.hpp"
#include "io/export_formats.hpp"
#include "io/meshes/glb.hpp"
#include "io/meshes/obj.hpp"
#include "mesh/look/palette.hpp"

#include <hexplanet/parallel.hpp>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <gtest/gtest.h>
#include <stb_image.h>

#include <map>
#include <set>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

struct Triangle {
    std::array<glm::dvec3, 3> points;
    glm::dvec3 normal;
    Cell cell;
    Colour colour;
    std::string material;
};

Colour eight_bits(const aiColor4D& colour, bool linear) {
    const auto level = [&](double value) {
        if (linear) {
            value = value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
        }
        return static_cast<std::uint8_t>(std::lround(255 * value));
    };
    return {level(colour.r), level(colour.g), level(colour.b)};
}

/// Assimp flips the V of glTF, as Blender and Unity do.
std::vector<Triangle> read_mesh(const fs::path& file) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(file.string(), 0);
    if (scene == nullptr) {
        throw std::runtime_error(importer.GetErrorString());
    }
    const bool glb = file.extension() == ".glb";
    int side_px = 0;
    std::unique_ptr<stbi_uc, void (*)(void*)> texture(nullptr, stbi_image_free);
    if (scene->HasTextures()) {
        const aiTexture& png = *scene->mTextures[0];
        texture.reset(stbi_load_from_memory(reinterpret_cast<stbi_uc*>(png.pcData),
                                            static_cast<int>(png.mWidth), &side_px, &side_px,
                                            nullptr, 3));
    }
    const auto xyz = [](const aiVector3D& p) { return glm::dvec3(p.x, p.y, p.z); };
    std::vector<Triangle> triangles;
    for (const aiMesh* mesh : std::span(scene->mMeshes, scene->mNumMeshes)) {
        const aiMaterial& material = *scene->mMaterials[mesh->mMaterialIndex];
        aiColor4D diffuse;
        material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        float metallic = 0;
        material.Get(AI_MATKEY_METALLIC_FACTOR, metallic);
        EXPECT_EQ(metallic, 0);
        EXPECT_FALSE(texture && mesh->HasVertexColors(0));
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            const unsigned vertex = face.mIndices[triangles.size() % 3];
            const aiVector3D id = mesh->mTextureCoords[glb ? 1 : 0][vertex];
            Colour colour = eight_bits(
                mesh->HasVertexColors(0) ? mesh->mColors[0][vertex] * diffuse : diffuse, glb);
            if (texture) {
                const glm::dvec3 uv = xyz(mesh->mTextureCoords[0][vertex]);
                const glm::ivec2 px = glm::dvec2(uv.x, 1 - uv.y) * static_cast<double>(side_px);
                const stbi_uc* texel = texture.get() + std::ptrdiff_t{3} * (px.y * side_px + px.x);
                colour = {texel[0], texel[1], texel[2]};
            }
            const auto point = [&](int k) { return xyz(mesh->mVertices[face.mIndices[k]]); };
            triangles.push_back({{point(0), point(1), point(2)},
                                 xyz(mesh->mNormals[vertex]),
                                 Cell{std::lround(id.x + 2048 * (glb ? 1 - id.y : id.y))},
                                 colour,
                                 material.GetName().C_Str()});
        }
    }
    return triangles;
}

Planet planet_of(int n, Preset preset = Preset::terra) {
    Recipe recipe;
    recipe.n = n;
    recipe.preset = preset;
    return generate(recipe);
}

void write(const fs::path& file, const World& world, const ExportOptions& options = {}) {
    Progress progress;
    export_format_for(file).write(file, world, options, progress);
    EXPECT_FLOAT_EQ(progress.share(), 1);
}

void expect_closed_and_outward(const std::vector<Triangle>& triangles, const Grid& grid) {
    std::vector<std::array<double, 6>> edges;
    std::vector<std::array<double, 6>> reversed;
    std::set<Cell> topped;
    for (const Triangle& triangle : triangles) {
        const auto& [a, b, c] = triangle.points;
        ASSERT_NEAR(length(triangle.normal), 1, 1e-6);
        ASSERT_GT(dot(normalize(cross(b - a, c - a)), triangle.normal), 0.9);
        if (dot(triangle.normal, grid.centre(triangle.cell)) > 0.999) {
            ASSERT_EQ(grid.cell_at(a + b + c), triangle.cell);
            topped.insert(triangle.cell);
        }
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            edges.push_back({from.x, from.y, from.z, to.x, to.y, to.z});
            reversed.push_back({to.x, to.y, to.z, from.x, from.y, from.z});
        }
    }
    EXPECT_EQ(topped.size(), grid.size());
    std::ranges::sort(edges);
    std::ranges::sort(reversed);
    EXPECT_TRUE(edges == reversed);
}

class MeshExport : public testing::TestWithParam<std::string> {
protected:
    std::vector<Triangle> round_trip(const World& world, const ExportOptions& options = {}) {
        write(file, world, options);
        return read_mesh(file);
    }

    const ScratchFolder folder;
    const std::string name = "my мир." + GetParam();
    const fs::path file = folder.path() / name;
};
INSTANTIATE_TEST_SUITE_P(, MeshExport, testing::Values("glb", "obj"),
                         [](const auto& format) { return format.param; });

TEST_P(MeshExport, IsClosedAndFacesOutwardsWithEachCellsId) {
    for (const int n : {1, 2, 5, 16, 17}) {
        const World world(planet_of(n));
        for (const auto& [relief, radius] :
             {std::pair(0., 1.), {0.05, 6'371'000.}, {0.0005, 1.}, {0.5, 0.01}}) {
            SCOPED_TRACE(testing::Message() << "N = " << n << ", relief " << relief);
            ExportOptions options;
            options.look.terraces = relief > 0.01;
            options.relief.share = relief;
            options.planet_radius = radius;
            expect_closed_and_outward(round_trip(world, options), world.planet().grid);
        }
    }
}

TEST_P(MeshExport, TopsLieAtTheRadiusOfTheirLevel) {
    const World world(planet_of(17));
    ExportOptions options;
    options.look.terraces = false;
    options.relief.share = 0.2;
    options.planet_radius = 50;
    for (const Triangle& triangle : round_trip(world, options)) {
        if (dot(triangle.normal, world.planet().grid.centre(triangle.cell)) > 0.999) {
            ASSERT_NEAR(length(triangle.points[1]),
                        50 * (1 + 0.2 * world.planet().level_m(triangle.cell) / 10'000), 1e-4);
        }
    }
}

TEST_P(MeshExport, ColoursAreThoseOfTheCells) {
    Planet mapped = planet_of(15);
    for (Cell cell; cell.id < mapped.grid.size(); ++cell.id) {
        const std::uint32_t dice = cell_dice(cell);
        mapped.mapped_colour.values.push_back({static_cast<std::uint8_t>(dice >> 24),
                                               static_cast<std::uint8_t>(dice >> 16),
                                               static_cast<std::uint8_t>(dice >> 8)});
    }
    mapped.repainted.assign(mapped.grid.size(), false);
    for (const World& world : {World(planet_of(6)), World(mapped)}) {
        for (const auto& [layer, on_vertices] : {std::pair(std::cref(terrain_layer()), false),
                                                 {terrain_layer(), true},
                                                 {layer_named("elevation"), false}}) {
            ExportOptions options;
            options.look.layer = layer;
            options.vertex_colours = on_vertices;
            const Palette palette(world.planet(), layer);
            for (const Triangle& triangle : round_trip(world, options)) {
                ASSERT_EQ(triangle.colour, layer == terrain_layer()
                                               ? world.planet().colour(triangle.cell)
                                               : palette.texel(triangle.cell).colour);
            }
        }
    }
}

TEST_P(MeshExport, IsTheSameOnOneThread) {
    const World world(planet_of(40));
    write(file, world);
    const std::string on_all = folder.read(name);
    const ThreadLimit one(1);
    write(file, world);
    EXPECT_TRUE(folder.read(name) == on_all);
}

TEST_P(MeshExport, CancellingOrBadOptionsKeepEarlierFiles) {
    const World world(planet_of(4));
    folder.write(name, "earlier");
    folder.write("my мир.mtl", "earlier");
    Progress cancelled;
    cancelled.cancel();
    EXPECT_THROW(export_format_for(file).write(file, world, {}, cancelled), Cancelled);
    for (const double radius : {0., -1., 1e39, std::nan("")}) {
        ExportOptions options;
        options.planet_radius = radius;
        EXPECT_THROW(write(file, world, options), std::invalid_argument);
    }
    EXPECT_EQ(folder.read(name) + folder.read("my мир.mtl"), "earlierearlier");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Glb, AGridTooFineToFitIsRefusedFromNAlone) {
    // 288 bytes for each of 10N² + 2 cells pass 2³² here.
    EXPECT_NO_THROW(check_glb(Grid(1221), {}));
    EXPECT_THROW(check_glb(Grid(1222), {}), std::runtime_error);
}

TEST(Obj, EachTileHasAMaterialOfItsOwnWhateverItsName) {
    const std::map<std::string, std::string> materials = {{"a b", "a_b_2"},
                                                          {"a#b", "a_b_3"},
                                                          {"a_b", "a_b"},
                                                          {"=1+1\\\\", "_1_1_"},
                                                          {"тёмный\u00a0лес", "тёмный_лес"}};
    std::string tiles;
    std::set<std::string> expected;
    for (const auto& [tile, material] : materials) {
        tiles += (tiles.empty() ? "" : ",") + (R"({"colour":"#808080","name":")" + tile + "\"}");
        expected.insert(material);
    }
    Recipe recipe;
    recipe.n = 4;
    recipe.preset = Preset::regions;
    recipe.tiles = std::make_shared<TileSet>(
        "odd.json", R"({"themes":[{"name":"odd","tiles":[)" + tiles + "]}]}", nullptr);
    const World world(generate(recipe));
    const ScratchFolder folder;
    write(folder.path() / "odd.obj", world);

    std::set<std::string> found;
    std::set<std::pair<TileId, std::string>> pairs;
    for (const Triangle& triangle : read_mesh(folder.path() / "odd.obj")) {
        found.insert(triangle.material);
        pairs.emplace(world.planet().tile_id[triangle.cell], triangle.material);
    }
    EXPECT_EQ(found, expected);
    EXPECT_EQ(pairs.size(), expected.size());
    EXPECT_NE(folder.read("odd.mtl").find("Kd 0.5020 0.5020 0.5020\n"), std::string::npos);
}

TEST(Obj, NeitherFileChangesIfTheOtherCannotBeWritten) {
    const World world(planet_of(2));
    for (const auto& [kept, blocked] : {std::pair("a.obj", "a.mtl"), {"a.mtl", "a.obj"}}) {
        const ScratchFolder folder;
        folder.write(kept, "earlier");
        fs::create_directory(folder.path() / blocked);
        EXPECT_THROW(write(folder.path() / "a.obj", world), std::runtime_error);
        EXPECT_EQ(folder.read(kept), "earlier");
    }
}

} // namespace
} // namespace hexplanet
