#include "mesh/patches/prism_patch.hpp"

#include <hexplanet/world.hpp>

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

template <class T>
bool same_bytes(const std::vector<T>& a, const std::vector<T>& b) {
    return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
}

struct Edited {
    explicit Edited(int n)
        : world(std::make_shared<World>(generate(recipe(n)))), surface(fresh_surface()) {}

    static Recipe recipe(int n) {
        Recipe recipe;
        recipe.n = n;
        return recipe;
    }
    Surface fresh_surface() const {
        Progress progress;
        return {{world, &world->planet()}, Look{}, progress};
    }
    void raise(Coords coords) {
        const Cell cell = surface.grid().cell(coords);
        surface.refresh(world->paint({Brush::Kind::raise, "", 9000}, {&cell, 1}));
    }

    std::shared_ptr<World> world;
    Surface surface;
};

TEST(Refresh, RenewsEveryPatchThatAnEditShowsIn) {
    constexpr int n = 33;
    Edited edited(n);
    for (const Coords coords :
         {Coords{0, 2 * n, 0}, Coords{n, 0, 0}, Coords{0, 0, 1}, Coords{0, n, 2}, Coords{1, 15, 3},
          Coords{32, 50, 4}, Coords{17, 17, 0}, Coords{15, 65, 1}}) {
        std::map<Patch, PatchMesh> before;
        for (int k = 0; k < 90; ++k) {
            const Patch leaf{k / 9, k % 3 * 16, k / 3 % 3 * 16};
            before[leaf] = build_prism_patch(edited.surface, Relief{}, leaf);
        }
        edited.raise(coords);
        int renewed = 0;
        for (const auto& [leaf, mesh] : before) {
            const bool is_renewed = edited.surface.revision(leaf) == edited.surface.revision();
            renewed += is_renewed;
            EXPECT_TRUE(is_renewed ||
                        same_bytes(mesh.vertices,
                                   build_prism_patch(edited.surface, Relief{}, leaf).vertices));
        }
        EXPECT_LT(renewed, 25);
    }
}

TEST(Refresh, LeavesTheSameAveragesAsANewSurface) {
    Edited edited(301);
    for (const Coords coords :
         {Coords{0, 602, 0}, Coords{0, 301, 2}, Coords{300, 300, 4}, Coords{127, 129, 0}}) {
        edited.raise(coords);
    }
    edited.surface.refresh(edited.world->settle([&] {
        Progress progress;
        return edited.world->find_water_changes(progress);
    }()));
    const Surface fresh = edited.fresh_surface();
    const int side = fresh.texels_per_side(4);
    for (int row = 0; row < side * Grid::square_count; ++row) {
        std::vector<Texel> expected(side);
        std::vector<Texel> found(side);
        fresh.read_texels(4, {row / side, 0, row % side}, expected);
        edited.surface.read_texels(4, {row / side, 0, row % side}, found);
        ASSERT_TRUE(same_bytes(expected, found)) << row;
    }
}

} // namespace
} // namespace hexplanet
