#include "world/erosion/land_map.hpp"

#include "world/noise/noise_field.hpp"

#include <tbb/parallel_for.h>

#include <bit>

namespace hexplanet {

LandMap::LandMap(const Land& land) : grid_(land.grid) {
    const int n = grid_.n();
    nodes_ = large_vector<Words>(std::size_t{Grid::square_count} * side() * side());
    const auto words_of = [&](Cell cell) {
        return Words{static_cast<std::uint32_t>(land.root_height[cell] << 16 | land.plate[cell]),
                     std::bit_cast<std::uint32_t>(land.rock[cell])};
    };
    tbb::parallel_for(0, Grid::square_count * (n + 1), [&](int row) {
        const int square = row / (n + 1);
        const int j = row % (n + 1);
        Words* const nodes = &nodes_[std::size_t{side()} * row];
        const int owned = j < n ? n : 0;
        Cell cell = grid_.cell(Node{square, 0, j});
        for (int i = 0; i < owned; ++i, ++cell.id) {
            nodes[i] = words_of(cell);
        }
        for (int i = owned; i <= n; ++i) {
            nodes[i] = words_of(grid_.cell(Node{square, i, j}));
        }
    });
}

PointBatch::Values LandMap::root_heights_at(const PointBatch& points) const {
    PointBatch::Values out;
    run_kernel<vectors_only>([&]<class L>(L) HEXPLANET_INLINE {
        for (std::size_t i = 0; i < points.count; i += L::count) {
            auto point = point_of<L>(points, i);
            // Lanes past the last point must still find a cell.
            point.y = point.dot(point) > 0.0F ? point.y : point.y + 1.0F;
            L::store(at(find<L>(point)).root_height, &out[i]);
        }
    });
    return out;
}

} // namespace hexplanet
