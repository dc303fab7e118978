#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// What most of each cell's area is, in the picture of a recipe that has_pictured_coast().
class PicturedCoast {
public:
    PicturedCoast(const Recipe& recipe, const Grid& grid, ProgressSlice slice);

    bool is_sea(Cell cell) const {
        return ground_[cell] == Ground::water || ground_[cell] == Ground::sea;
    }

    /// Makes land 1 m or more, the sea 0 m or less, and each lake as high as its lowest shore.
    /// `drain` then marks the lakes, and no flow.
    void lay(Planet& planet) const;

private:
    /// `water` is sea that no search for a lake has met.
    enum class Ground : std::uint8_t { land, water, lake, sea };

    void claim_lake(const Grid& grid, Cell first);
    std::int16_t lowest_shore_m(const Planet& planet, std::span<const Cell> lake) const;

    CellArray<Ground> ground_;
    std::vector<std::vector<Cell>> lakes_;
};

} // namespace hexplanet
