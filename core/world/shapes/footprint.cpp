#include "world/shapes/footprint.hpp"

#include <algorithm>
#include <bit>

namespace hexplanet {
namespace {

constexpr int block_side = 32;
static_assert(std::size_t{block_side} * block_side <= PointBatch::capacity);

} // namespace

Footprint::Footprint(const Grid& grid, const Course& course, double reach_rad)
    : grid_(grid), course_(course), reach_rad_(static_cast<float>(reach_rad)),
      crossed_(course.cells_on(grid)) {
    std::ranges::sort(crossed_);
    const auto side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(grid.n())));
    for (int square = 0; square < Grid::square_count; ++square) {
        find_blocks({{square, 0, 0}, side});
    }
    // No square owns a pole.
    blocks_.push_back({{0, grid.n(), 0}, 1});
    blocks_.push_back({{1, 0, grid.n()}, 1});
}

void Footprint::find_blocks(Block block) {
    const int n = grid_.n();
    const auto [square, i, j] = block.first;
    if (i >= n || j >= n) {
        return;
    }
    const int half = block.side / 2;
    const Cell middle = grid_.cell(Node{square, std::min(i + half, n), std::min(j + half, n)});
    // Its far corners are √3 half-sides away, and no cell is 30% wider than usual.
    const double radius_rad = 1.3 * (1.74 * half + 1) * grid_.cell_width_rad();
    if (course_.distance_rad(grid_.centre(middle)) > reach_rad_ + radius_rad) {
        return;
    }
    if (block.side <= block_side) {
        blocks_.push_back(block);
        return;
    }
    for (const int quarter : {0, 1, 2, 3}) {
        find_blocks({{square, i + quarter % 2 * half, j + quarter / 2 * half}, half});
    }
}

Swatch Footprint::swatch(std::size_t index) const {
    const auto [first, side] = blocks_[index];
    const auto length = [&, most = side](int from) {
        return std::clamp(grid_.n() - from, 1, most);
    };
    Swatch swatch;
    PointBatch all;
    std::array<glm::dvec3, block_side> row{};
    for (int j = first.j; j < first.j + length(first.j); ++j) {
        Cell cell = grid_.cell(Node{first.square, first.i, j});
        const std::span centres = std::span(row).first(length(first.i));
        grid_.centres(cell, centres);
        for (const glm::dvec3& centre : centres) {
            all.add(centre);
            swatch.cells.emplace_back(cell.id++);
        }
    }

    const PointBatch::Values distances = course_.distances_rad(all, reach_rad_);
    const auto may_be_crossed = static_cast<float>(2 * grid_.cell_width_rad());
    for (std::size_t k = 0; k < all.count; ++k) {
        const Cell cell = swatch.cells[k];
        const bool is_near = distances[k] < may_be_crossed || reach_rad_ < may_be_crossed;
        const float distance_rad =
            is_near && std::ranges::binary_search(crossed_, cell) ? 0 : distances[k];
        if (distance_rad < reach_rad_) {
            swatch.cells[swatch.centres.count] = cell;
            swatch.distance_rad[swatch.centres.count] = distance_rad;
            swatch.centres.add({all.x[k], all.y[k], all.z[k]});
        }
    }
    swatch.cells.resize(swatch.centres.count);
    return swatch;
}

} // namespace hexplanet
