#include "world/erosion/deltas.hpp"
#include "world/erosion/incision.hpp"
#include "world/erosion/inland_seas.hpp"
#include "world/erosion/land_map.hpp"
#include "world/noise/scatter.hpp"
#include "world/terrain/areas.hpp"

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

namespace hexplanet {
namespace {

template <class Height>
Land land_of(int n, Rock rock, Height root_height) {
    Land land{Grid(n)};
    for (Cell cell; land.grid.contains(cell); ++cell.id) {
        land.root_height[cell] = static_cast<std::int16_t>(root_height(land.grid.centre(cell)));
        land.rock[cell] = rock;
    }
    return land;
}

/// One round continent over the north pole.
Land dome(Rock rock) {
    return land_of(64, rock, [](glm::dvec3 place) { return 20000 * (place.y - 0.5); });
}

Streams incised(Land& land, Pass pass) {
    Progress progress;
    Streams streams(land, {progress});
    incise(land, streams, {.steepness = 19, .memory = 0.2F, .flooding_size = 24}, pass, {progress});
    return streams;
}

std::vector<std::vector<Cell>> seas_of(const Land& land) {
    return connected_areas(land.grid, [&](Cell cell) { return land.root_height[cell] <= 0; });
}

LandLanes<Lanes<4>> read(const LandMap& map, glm::vec3 place) {
    using L = Lanes<4>;
    const L::Float zero{};
    return map.at(map.find<L>({zero + place.x, zero + place.y, zero + place.z}));
}

TEST(LandMap, GivesEachCellAtItsCentre) {
    for (const int n : {1, 2, 7, 16}) {
        Land land{Grid(n)};
        for (Cell cell; land.grid.contains(cell); ++cell.id) {
            land.root_height[cell] = static_cast<std::int16_t>(int(scramble(cell) % 2000) - 1000);
            land.plate[cell] = static_cast<std::uint8_t>(cell.id % 23);
            land.rock[cell] = {1, 2, 3, static_cast<std::uint8_t>(cell.id)};
        }
        const LandMap map(land);
        for (Cell cell; land.grid.contains(cell); ++cell.id) {
            const auto found = read(map, land.grid.centre(cell));
            ASSERT_NEAR(found.root_height[0], land.root_height[cell], 1) << cell.id;
            ASSERT_NEAR(found.beds[0], land.rock[cell].beds, 0.1) << cell.id;
            ASSERT_EQ(found.plate[0], land.plate[cell]) << cell.id;
        }
    }
}

TEST(LandMap, FollowsASlopeBetweenCellsAndAcrossSeams) {
    const glm::dvec3 uphill{9000, -5000, 7000};
    const LandMap map(land_of(32, {}, [&](glm::dvec3 place) { return glm::dot(place, uphill); }));
    for (const glm::vec3& place : scatter("any", "places", 2000, 1)) {
        ASSERT_NEAR(read(map, 1.1F * place).root_height[0], glm::dot(glm::dvec3(place), uphill),
                    12);
    }
}

TEST(Incision, LeavesNoPitAndKeepsTheCoast) {
    Land land = land_of(40, {.relief = 200, .beds = 255}, [](glm::dvec3 place) {
        return 6000 * place.y + 3000 * std::sin(37 * place.x) * std::sin(29 * place.z);
    });
    const Heights before = land.root_height;
    const Streams streams = incised(land, Pass::last);
    for (Cell cell; land.grid.contains(cell); ++cell.id) {
        ASSERT_EQ(land.root_height[cell] > 0, before[cell] > 0);
        if (before[cell] > 0) {
            ASSERT_GE(land.root_height[cell], land.root_height[streams.network.next(cell)]);
        }
    }
}

TEST(Incision, PutsGreatStreamsInValleysAndFloodPlains) {
    Land land = dome({.relief = 90});
    const Streams streams = incised(land, Pass::early);
    int great = 0;
    int in_valley = 0;
    for (Cell cell; land.grid.contains(cell); ++cell.id) {
        if (Streams::cells_drained(streams.size[cell]) > 100) {
            ++great;
            const auto is_higher = [&](Cell other) {
                return land.root_height[other] > land.root_height[cell];
            };
            in_valley += std::ranges::count_if(land.grid.neighbours(cell), is_higher) >= 4 ? 1 : 0;
            EXPECT_LT(land.rock[cell].relief, 90);
        }
    }
    EXPECT_GT(great, 100);
    EXPECT_GT(in_valley, 0.9 * great);
}

TEST(Incision, DrownsIcyValleysAsFjordsThatReachTheSea) {
    Land mild = dome({.relief = 200});
    Land icy = dome({.relief = 200, .ice = 255});
    incised(mild, Pass::last);
    incised(icy, Pass::last);
    ASSERT_EQ(seas_of(icy).size(), 1);
    EXPECT_GT(seas_of(icy)[0].size(), seas_of(mild)[0].size() + 50);
}

TEST(Deltas, GrowOnlyInShallowSeasThatIceHasSpared) {
    const auto new_land = [](int sea_floor, std::uint8_t ice) {
        Land land = land_of(128, {.relief = 40, .ice = ice}, [&](glm::dvec3 place) {
            // One wide valley, which gathers the water.
            return place.y > 0.5 ? 9000 * (place.y - 0.5) + 9000 * std::abs(place.x) + 1
                                 : sea_floor;
        });
        const std::size_t before = seas_of(land)[0].size();
        build_deltas(land, incised(land, Pass::early), 1);
        return before - seas_of(land)[0].size();
    };
    EXPECT_GT(new_land(-2000, 0), 20);
    EXPECT_EQ(new_land(-16000, 0), 0);
    EXPECT_EQ(new_land(-2000, 255), 0);
}

TEST(InlandSeas, SiltUpIfSmallEnclosedAndNotSpared) {
    Land land = dome({});
    const Grid& grid = land.grid;
    const Cell spared = grid.north_pole();
    const Cell small = grid.cell_at(LatLon{60, 0});
    const Cell large = grid.cell_at(LatLon{60, 180});
    for (const auto& [middle, radius] : {std::pair{spared, 2}, {small, 2}, {large, 6}}) {
        for (const Cell cell : grid.disk(middle, radius)) {
            land.root_height[cell] = -3000;
        }
    }
    silt_up_inland_seas(land, std::array{spared});
    EXPECT_EQ(seas_of(land).size(), 3);
    EXPECT_GT(land.root_height[small], 0);
}

} // namespace
} // namespace hexplanet
