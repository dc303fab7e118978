#include "grid/testing.hpp"

#include <algorithm>
#include <unordered_set>

namespace hexplanet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::vector<Coords> neighbours_of(const Grid& grid, Coords coords) {
    std::vector<Coords> result;
    for (const Cell next : grid.neighbours(grid.cell(coords))) {
        result.push_back(grid.coords(next));
    }
    return result;
}

TEST(Cells, NeighboursComeInTheDocumentedOrder) {
    using C = Coords;
    const Grid grid(4);
    EXPECT_THAT(neighbours_of(grid, {0, 1, 1}), ElementsAre(C{1, 1, 1}, C{1, 2, 1}, C{0, 2, 1},
                                                            C{3, 5, 0}, C{3, 4, 0}, C{0, 0, 1}));
    EXPECT_THAT(neighbours_of(grid, {0, 8, 3}),
                ElementsAre(C{0, 7, 0}, C{0, 7, 1}, C{0, 7, 2}, C{0, 7, 3}, C{0, 7, 4}));
    EXPECT_THAT(neighbours_of(grid, {4, 0, 2}),
                ElementsAre(C{3, 0, 0}, C{3, 0, 4}, C{3, 0, 3}, C{3, 0, 2}, C{3, 0, 1}));
    const Around<Cell> ring = Grid(1).neighbours(Cell{1});
    EXPECT_THAT(std::vector(ring.begin(), ring.end()),
                ElementsAre(Cell{2}, Cell{3}, Cell{11}, Cell{9}, Cell{0}));
}

TEST(Cells, EveryGridHasTwelvePentagons) {
    for (int n = 1; n <= 64; ++n) {
        const Grid grid(n);
        ASSERT_EQ(grid.size(), 10U * n * n + 2);
        int pentagons = 0;
        for (const Cell cell : sample_cells(grid, grid.size())) {
            ASSERT_EQ(grid.neighbours(cell).size(), grid.is_pentagon(cell) ? 5U : 6U);
            pentagons += grid.is_pentagon(cell) ? 1 : 0;
        }
        EXPECT_EQ(pentagons, 12);
    }
}

TEST(Cells, CoordinatesRoundTrip) {
    for (const int n : {1, 2, 7, 449, 16383, 16384}) {
        const Grid grid(n);
        for (const Cell cell : sample_cells(grid, 2000)) {
            const auto [r, s, t] = grid.coords(cell);
            ASSERT_EQ(grid.cell(Coords{r, s, t}), cell);
            ASSERT_TRUE(cell >= grid.south_pole() || cell.id == (2LL * n * t + s) * n + r);
        }
    }
}

TEST(Cells, SquaresShareTheirBorderNodes) {
    const Grid grid(3);
    std::unordered_multiset<Cell> nodes;
    for (int k = 0; k < Grid::square_count * 16; ++k) {
        nodes.insert(grid.cell(Node{k / 16, k / 4 % 4, k % 4}));
    }
    EXPECT_EQ(nodes.count(grid.north_pole()), 5U);
    EXPECT_EQ(nodes.count(grid.cell(Coords{0, 0, 2})), 3U);
    EXPECT_EQ(nodes.count(grid.cell(Coords{1, 0, 2})), 2U);
    EXPECT_EQ(nodes.count(grid.cell(Coords{1, 1, 2})), 1U);
    EXPECT_EQ(std::unordered_set(nodes.begin(), nodes.end()).size(), grid.size());
}

TEST(Cells, WhatLiesOutsideIsRefused) {
    EXPECT_THAT([] { Grid{0}; }, ThrowsMessage<std::out_of_range>(HasSubstr("1 to 16384")));
    EXPECT_THROW(Grid{16385}, std::out_of_range);
    const Grid grid(4);
    for (const Cell cell : {Cell{162}, Cell{165}, Cell{-1}, Cell{1LL << 32}, Cell{-(1LL << 32)}}) {
        EXPECT_THAT([&] { grid.coords(cell); },
                    ThrowsMessage<std::out_of_range>(HasSubstr("0 to 161")));
        EXPECT_THROW(grid.neighbours(cell), std::out_of_range);
        EXPECT_THROW(grid.corners(cell), std::out_of_range);
        EXPECT_THROW(grid.lat_lon(cell), std::out_of_range);
        EXPECT_THROW(grid.distance(Cell{0}, cell), std::out_of_range);
    }
    for (const Coords coords : {Coords{4, 1, 0}, {1, 8, 0}, {0, 0, 5}, {-1, 0, 0}}) {
        EXPECT_THROW(grid.cell(coords), std::out_of_range);
    }
    EXPECT_THROW(grid.cell(Node{10, 0, 0}), std::out_of_range);
    EXPECT_THROW(grid.cell(Node{0, 5, 0}), std::out_of_range);
}

TEST(ParseCell, ReadsWhatPeopleType) {
    const Grid grid(4);
    for (const char* text : {"1,2,3", " ( 1, 2 ,3 )\r\n", "[1,2,+3]", "105"}) {
        EXPECT_EQ(grid.parse_cell(text), Cell{105}) << text;
    }
    for (const char* text : {"north", " NoRTH ", "0,8,4", "@90,12.5", "@ (+9e1, -3)"}) {
        EXPECT_EQ(grid.parse_cell(text), grid.north_pole()) << text;
    }
    EXPECT_EQ(grid.parse_cell("South"), grid.south_pole());
}

TEST(ParseCell, RefusesTheRestInOneLine) {
    const Grid grid(4);
    for (const char* text : {"", "(", "1,2", "1,2,3,", "1,,3", "(1,2,3]", "1.5", "@1", "a\nb"}) {
        EXPECT_THAT([&] { grid.parse_cell(text); },
                    ThrowsMessage<std::invalid_argument>(
                        testing::AllOf(HasSubstr("r,s,t"), testing::Not(HasSubstr("\n")))));
    }
    for (const char* text : {"162", "-1", "4294967296", "4,1,0", "@91,0"}) {
        EXPECT_THROW(grid.parse_cell(text), std::out_of_range) << text;
    }
    EXPECT_THROW(grid.parse_cell("@nan,0"), std::invalid_argument);
}

TEST(Distance, EqualsBreadthFirstSearch) {
    for (const int n : {1, 2, 3, 4, 5, 7, 12, 41}) {
        const Grid grid(n);
        for (const Cell from : sample_cells(grid, n < 20 ? 1500 : 60)) {
            std::vector<int> steps(grid.size(), -1);
            std::vector queue{from};
            steps[from.id] = 0;
            for (std::size_t k = 0; k < queue.size(); ++k) {
                const Cell cell = queue[k];
                ASSERT_EQ(grid.distance(from, cell), steps[cell.id]) << "N = " << n;
                for (const Cell next : grid.neighbours(cell)) {
                    if (steps[next.id] < 0) {
                        steps[next.id] = steps[cell.id] + 1;
                        queue.push_back(next);
                    }
                }
            }
        }
    }
}

TEST(Distance, RingsAroundAPoleGrowAndShrink) {
    const Grid grid(4);
    std::array<int, 14> sizes{};
    for (const Cell cell : sample_cells(grid, grid.size())) {
        ++sizes.at(grid.distance(grid.north_pole(), cell));
    }
    EXPECT_THAT(sizes, ElementsAre(1, 5, 10, 15, 20, 20, 20, 20, 20, 15, 10, 5, 1, 0));
}

TEST(Distance, IsOneMoreThanTheNearestNeighboursOnLargeGrids) {
    for (const int n : {449, 16383, 16384}) {
        const Grid grid(n);
        EXPECT_EQ(grid.distance(grid.south_pole(), grid.north_pole()), 3 * n);
        const std::vector<Cell> cells = sample_cells(grid, 200);
        for (const Cell from : cells) {
            for (const Cell to : cells) {
                int nearest = 4 * n;
                for (const Cell next : grid.neighbours(from)) {
                    nearest = std::min(nearest, grid.distance(to, next));
                }
                ASSERT_EQ(grid.distance(from, to), from == to ? 0 : nearest + 1);
            }
        }
    }
}

TEST(Step, ReachesTheNeighboursInOrderAndOneTwiceAtAPentagon) {
    for (const int n : {1, 2, 5}) {
        const Grid grid(n);
        for (Cell cell; cell.id < grid.size(); ++cell.id) {
            std::vector<Cell> reached;
            for (int direction = 0; direction < 6; ++direction) {
                if (const Cell next = grid.step(cell, direction);
                    std::ranges::count(reached, next) == 0) {
                    reached.push_back(next);
                }
            }
            ASSERT_TRUE(std::ranges::equal(reached, grid.neighbours(cell)));
        }
        EXPECT_THROW(grid.step(Cell{0}, 6), std::out_of_range);
    }
}

} // namespace
} // namespace hexplanet
