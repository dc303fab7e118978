#pragma once

#include "world/climate/climate_map.hpp"

namespace hexplanet {

/// A part of the climate's lattice that can be worked out alone. No square of its own is more than
/// 31° from any of its surroundings.
struct District {
    /// Squares of one row, eastwards.
    struct Strip {
        int row = 0;
        int first_column = 0;
        int count = 0;

        int column(int k) const {
            const int unwrapped = first_column + k;
            return unwrapped < ClimateMap::columns ? unwrapped : unwrapped - ClimateMap::columns;
        }
    };
    /// Districts overlap, so that no border shows. The shares of a square add up to 1.
    struct Share {
        int row = 0;
        int column = 0;
        float share = 0;
    };

    std::vector<Share> own;
    /// From south to north. They include its own squares.
    std::vector<Strip> surroundings;

    template <class Visit>
    void for_each_around(const Visit& visit) const {
        for (const Strip& strip : surroundings) {
            for (int k = 0; k < strip.count; ++k) {
                visit(strip.row, strip.column(k));
            }
        }
    }
};

/// They cover the globe.
const std::vector<District>& districts();

} // namespace hexplanet
