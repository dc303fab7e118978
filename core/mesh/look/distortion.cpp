#include "mesh/look/distortion.hpp"

#include "world/layers/layers.hpp"

#include <algorithm>

namespace hexplanet {

AreaSpread area_spread(const Grid& grid) {
    AreaSpread spread;
    const auto count = [&](double percent, std::size_t cells) {
        const double share = (percent - AreaSpread::least_percent) /
                             (AreaSpread::most_percent - AreaSpread::least_percent);
        const double last = spread.histogram.size() - 1;
        spread
            .histogram[static_cast<std::size_t>(std::clamp(share * (last + 1) + 1e-9, 0., last))] +=
            cells;
    };
    spread.pentagon_percent = percent_of_mean_area(grid, grid.north_pole());
    count(spread.pentagon_percent, 12);

    // The nodes of one face whose barycentric coordinates are a ≥ b ≥ c.
    const int n = grid.n();
    for (int c = 0; 3 * c <= n; ++c) {
        for (int b = std::max(c, 1); 2 * b + c <= n; ++b) {
            const int a = n - b - c;
            const double percent = percent_of_mean_area(grid, grid.cell(Node{0, b + c, c}));
            const std::size_t on_a_face = a == c ? 1 : a == b || b == c ? 3 : 6;
            count(percent, on_a_face * (c == 0 ? 10 : 20));
            spread.smallest_percent =
                spread.largest_percent > 0 ? std::min(spread.smallest_percent, percent) : percent;
            spread.largest_percent = std::max(spread.largest_percent, percent);
        }
    }
    return spread;
}

} // namespace hexplanet
