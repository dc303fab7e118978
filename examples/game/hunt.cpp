// A hound with two steps a turn chases a hare with one, round the globe. Needs only the grid.
#include <hexplanet/grid.hpp>

#include <algorithm>
#include <iostream>

using namespace hexplanet;

int main() {
    const Grid grid(16);
    Cell hound = grid.cell_at(LatLon{48.86, 2.35});
    Cell hare = grid.cell_at(LatLon{40.71, -74.01});
    for (int turn = 1;; ++turn) {
        const std::vector<Cell> chase = grid.line(hound, hare);
        if (chase.size() <= 3) {
            const auto [r, s, t] = grid.coords(hare);
            std::cout << "The hare is caught on turn " << turn << " at " << r << ',' << s << ','
                      << t << '\n';
            return 0;
        }
        hound = chase[2];
        hare = std::ranges::max(grid.neighbours(hare), {},
                                [&](Cell next) { return grid.distance(hound, next); });
    }
}
