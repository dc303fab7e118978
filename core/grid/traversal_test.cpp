#include "grid/testing.hpp"
#include "grid/unfolding.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

namespace hexplanet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

std::vector<Cell> sorted(std::vector<Cell> cells) {
    std::sort(cells.begin(), cells.end());
    return cells;
}

/// Ring k + 1 by breadth-first search, from rings k − 1 and k. All are sorted.
std::vector<Cell> next_ring(const Grid& grid, const std::vector<Cell>& inner,
                            const std::vector<Cell>& ring) {
    std::vector<Cell> outer;
    for (const Cell cell : ring) {
        for (const Cell next : grid.neighbours(cell)) {
            if (!std::ranges::binary_search(inner, next) &&
                !std::ranges::binary_search(ring, next)) {
                outer.push_back(next);
            }
        }
    }
    outer = sorted(outer);
    outer.erase(std::unique(outer.begin(), outer.end()), outer.end());
    return outer;
}

void expect_search_agrees(const Grid& grid, Cell centre, int max_radius) {
    SCOPED_TRACE(testing::Message() << "N = " << grid.n() << ", " << centre);
    std::vector<Cell> inner;
    std::vector<Cell> ring{centre};
    std::vector<Cell> disk;
    std::vector<Cell> reused;
    for (int radius = 0; radius <= max_radius; ++radius) {
        const auto added = disk.insert(disk.end(), ring.begin(), ring.end());
        std::inplace_merge(disk.begin(), added, disk.end());
        grid.ring(centre, radius, reused);
        ASSERT_EQ(sorted(reused), ring) << radius;
        grid.disk(centre, radius, reused);
        ASSERT_EQ(reused.front(), centre) << radius;
        ASSERT_EQ(sorted(reused), disk) << radius;
        inner = std::exchange(ring, next_ring(grid, inner, ring));
    }
}

testing::AssertionResult has_shortest_line(const Grid& grid, Cell from, Cell to) {
    const std::vector<Cell> line = grid.line(from, to);
    const auto apart = [&](Cell a, Cell b) {
        return std::ranges::count(grid.neighbours(a), b) == 0;
    };
    if (std::ssize(line) == grid.distance(from, to) + 1 && line.front() == from &&
        line.back() == to && std::ranges::adjacent_find(line, apart) == line.end() &&
        std::equal(line.rbegin(), line.rend(), grid.line(to, from).begin())) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "N = " << grid.n() << ", " << from << " to " << to;
}

TEST(RingsAndDisks, MatchBreadthFirstSearchOnEveryCellOfSmallGrids) {
    for (const int n : {1, 2, 3, 4, 5, 6, 7}) {
        const Grid grid(n);
        for (const Cell centre : sample_cells(grid, grid.size())) {
            ASSERT_NO_FATAL_FAILURE(expect_search_agrees(grid, centre, 3 * n + 2));
        }
    }
}

TEST(RingsAndDisks, MatchBreadthFirstSearchOnLargeGrids) {
    for (const int n : {16, 449, Grid::max_n}) {
        const Grid grid(n);
        for (const Cell centre : sample_cells(grid, 100)) {
            ASSERT_NO_FATAL_FAILURE(expect_search_agrees(grid, centre, n == 16 ? 50 : 12));
        }
    }
}

TEST(Rings, AroundAPoleWidenAndNarrow) {
    const Grid grid(4);
    std::vector<std::size_t> sizes;
    for (int radius = 0; radius <= 13; ++radius) {
        sizes.push_back(grid.ring(grid.north_pole(), radius).size());
    }
    EXPECT_THAT(sizes, ElementsAre(1, 5, 10, 15, 20, 20, 20, 20, 20, 15, 10, 5, 1, 0));
}

TEST(Rings, OfAnyRadiusFollowFromTheTwoBefore) {
    std::mt19937 random(1);
    for (const int n : {97, 1000, Grid::max_n}) {
        const Grid grid(n);
        for (const Cell centre : sample_cells(grid, n == Grid::max_n ? 8 : 60)) {
            const int radius = 2 + static_cast<int>(random() % (3 * n));
            SCOPED_TRACE(testing::Message() << "N = " << n << ", " << centre << ", " << radius);
            const std::vector<Cell> ring = sorted(grid.ring(centre, radius));
            ASSERT_EQ(ring, next_ring(grid, sorted(grid.ring(centre, radius - 2)),
                                      sorted(grid.ring(centre, radius - 1))));
            ASSERT_TRUE(std::ranges::all_of(
                ring, [&](Cell cell) { return grid.distance(centre, cell) == radius; }));
        }
    }
    const Grid grid(Grid::max_n);
    EXPECT_EQ(grid.ring(grid.north_pole(), 20000).size(), 5U * Grid::max_n);
    EXPECT_THAT(grid.ring(grid.north_pole(), 3 * Grid::max_n), ElementsAre(grid.south_pole()));
}

TEST(RingsAndDisks, TakeAHugeRadius) {
    const Grid grid(9);
    const std::vector<Cell> disk = sorted(grid.disk(Cell{100}, INT_MAX));
    EXPECT_EQ(disk, sample_cells(grid, grid.size()));
    EXPECT_THAT(Grid(Grid::max_n).ring(Cell{100}, INT_MAX), IsEmpty());
}

TEST(Traversal, RefusesBadInputAndKeepsTheCallersCells) {
    const Grid grid(Grid::max_n);
    const Cell outside{grid.size()};
    std::vector<Cell> out{Cell{7}};
    EXPECT_THROW(grid.line(Cell{0}, outside, out), std::out_of_range);
    EXPECT_THROW(grid.line(outside, Cell{0}, out), std::out_of_range);
    EXPECT_THROW(grid.ring(outside, 0, out), std::out_of_range);
    EXPECT_THROW(grid.disk(outside, 0, out), std::out_of_range);
    EXPECT_THROW(grid.ring(Cell{0}, -1, out), std::out_of_range);
    EXPECT_THROW(grid.disk(Cell{0}, INT_MIN, out), std::out_of_range);
    EXPECT_THAT([&] { grid.disk(Cell{12345}, INT_MAX, out); },
                ThrowsMessage<std::out_of_range>(HasSubstr("2684354562 cells")));
    // The least disk around a pentagon that is too large, with 1 + 5k(k+1)/2 cells.
    EXPECT_THAT([&] { grid.disk(grid.south_pole(), 6325, out); },
                ThrowsMessage<std::out_of_range>(HasSubstr("100029876 cells")));
    EXPECT_THAT(out, ElementsAre(Cell{7}));
    EXPECT_EQ(out.capacity(), 1U);
}

TEST(Lines, JoinEveryPairOfSmallGrids) {
    for (const int n : {1, 2, 3, 4, 5, 6, 7, 8}) {
        const Grid grid(n);
        for (std::size_t from = 0; from < grid.size(); ++from) {
            for (std::size_t to = 0; to <= from; ++to) {
                ASSERT_TRUE(has_shortest_line(grid, Cell{from}, Cell{to}));
            }
        }
    }
}

TEST(Lines, JoinPairsOfLargeGrids) {
    for (const auto& [n, count] : {std::pair{61, 200}, {1000, 50}, {Grid::max_n, 16}}) {
        const Grid grid(n);
        const std::vector<Cell> cells = sample_cells(grid, count);
        for (const Cell from : cells) {
            ASSERT_TRUE(has_shortest_line(grid, from, grid.cell_at(-grid.centre(from))));
            for (const Cell to : cells) {
                ASSERT_TRUE(to < from || has_shortest_line(grid, from, to));
            }
        }
    }
}

/// Where a cell lies on the flat faces of an icosahedron of radius N.
glm::dvec3 on_icosahedron(const Grid& grid, Cell cell) {
    using namespace icosahedron;
    const FacePoint point = face_point(node_of(cell, grid.n()), grid.n());
    glm::dvec3 sum{0};
    for (int k = 0; k < 3; ++k) {
        const auto [x, y, z] = vertices[faces[point.face][k]];
        sum += glm::dvec3(x, y, z) * static_cast<double>(point.shares[k]);
    }
    return sum;
}

TEST(Lines, KeepOneHeadingAcrossSeams) {
    // A straight line covers the same ground in every stretch, unless an edge folds the stretch.
    const Grid grid(2000);
    constexpr std::size_t stretch = 100;
    const std::vector<Cell> cells = sample_cells(grid, 400);
    for (std::size_t pair = 0; pair < cells.size(); ++pair) {
        const std::vector<Cell> line = grid.line(cells[pair], cells[pair * 7 % 397]);
        std::vector<double> chords;
        for (std::size_t k = stretch; k < line.size(); k += stretch) {
            const glm::dvec3 chord =
                on_icosahedron(grid, line[k]) - on_icosahedron(grid, line[k - stretch]);
            chords.push_back(std::hypot(chord.x, chord.y, chord.z));
        }
        const auto is_shortened = [&](double chord) {
            return chord < std::ranges::max(chords) - 1;
        };
        ASSERT_LE(std::ranges::count_if(chords, is_shortened), 5) << pair;
    }
}

TEST(Lines, OnOneSheetPassThroughTheNearestCells) {
    const Grid grid(40);
    const Coords from{20, 30, 3};
    for (int r = 0; r < 40; ++r) {
        for (int s = 12; s < 50; ++s) {
            const std::vector<Cell> line = grid.line(grid.cell(from), grid.cell(Coords{r, s, 3}));
            for (std::size_t k = 1; k < line.size(); ++k) {
                const double share = static_cast<double>(k) / static_cast<double>(line.size() - 1);
                const Coords at = grid.coords(line[k]);
                ASSERT_NEAR(at.r, std::lerp(from.r, r, share), 0.5001) << r << "," << s;
                ASSERT_NEAR(at.s, std::lerp(from.s, s, share), 0.5001) << r << "," << s;
            }
        }
    }
}

} // namespace
} // namespace hexplanet
