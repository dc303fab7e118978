#pragma once

#include "world/noise.hpp"
#include "world/point_batch.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// A seed's continents and mountain ranges, as a function of position.
class Continents {
public:
    Continents(std::string_view seed, double cell_width_rad);

    /// Heights in no unit, mostly between -1 and 2, at unit vectors.
    void heights(const PointBatch& points, PointBatch::Values& out,
                 int lanes = native_lanes()) const;

private:
    struct Kernel;
    std::array<std::vector<Octave>, 3> warp_;
    std::vector<Octave> land_;
    std::vector<Octave> belts_;
    std::vector<Octave> ridges_;
};

/// Each cell's height in no unit: only the order matters.
CellArray<std::int16_t> continent_heights(const Grid& grid, std::string_view seed, Stage stage);

} // namespace hexplanet
