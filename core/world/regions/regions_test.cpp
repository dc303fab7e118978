#include "world/regions/regions.hpp"

#include <gtest/gtest.h>

namespace hexplanet {
namespace {

CellArray<std::uint8_t> regions_of(const Grid& grid, const std::string& seed, int count) {
    Progress progress;
    return make_regions(grid, seed, count, {progress});
}

/// The size of each connected piece, by flood fill.
std::vector<int> piece_sizes(const Grid& grid, const CellArray<std::uint8_t>& regions) {
    std::vector<int> sizes;
    std::vector<bool> seen(grid.size());
    for (Cell start; grid.contains(start); ++start.id) {
        if (seen[start.id]) {
            continue;
        }
        seen[start.id] = true;
        std::vector<Cell> piece{start};
        for (std::size_t i = 0; i < piece.size(); ++i) {
            for (const Cell next : grid.neighbours(piece[i])) {
                if (!seen[next.id] && regions[next] == regions[start]) {
                    seen[next.id] = true;
                    piece.push_back(next);
                }
            }
        }
        sizes.push_back(static_cast<int>(piece.size()));
    }
    return sizes;
}

TEST(Regions, AreConnectedAndEven) {
    for (const int n : {1, 2, 3, 4, 5, 6, 8, 13, 32, 70}) {
        for (int count = 1; count <= Recipe::max_regions; ++count) {
            SCOPED_TRACE(testing::Message() << "N " << n << ", regions " << count);
            const Grid grid(n, count % 3 == 0 ? Layout::classic : Layout::even);
            const auto regions = regions_of(grid, std::to_string(100 * n + count), count);
            const std::vector<int> sizes = piece_sizes(grid, regions);
            const std::size_t expected = std::min<std::size_t>(count, grid.size());
            ASSERT_EQ(sizes.size(), expected);
            for (std::size_t region = 0; region < expected; ++region) {
                ASSERT_NE(std::ranges::find(regions.values, region), regions.values.end());
            }
            const auto [least, most] = std::ranges::minmax(sizes);
            EXPECT_LE(most, std::max(1.3 * least, least + 1.0));
        }
    }
}

TEST(Regions, KeepTheirShapesAsNGrows) {
    const Grid coarse(20);
    const Grid fine(120);
    for (const int count : {2, 4, 17, 64}) {
        const auto few = regions_of(coarse, "shapes", count);
        const auto many = regions_of(fine, "shapes", count);
        double same = 0;
        for (Cell cell; coarse.contains(cell); ++cell.id) {
            same += few[cell] == many[fine.cell_at(coarse.centre(cell))];
        }
        EXPECT_GT(same / static_cast<double>(coarse.size()), 0.97) << count;
    }
}

} // namespace
} // namespace hexplanet
