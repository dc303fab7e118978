#pragma once

#include "base/threads/point_batch.hpp"
#include "world/planet/traits.hpp"
#include "world/terrain/plates.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// A seed's continents and mountain ranges, as a function of position.
class Continents {
public:
    Continents(std::string_view seed, const Traits& traits, double cell_width_rad);

    /// Heights in no unit, between -2 and 2, at unit vectors. The coast is near 0.
    void heights(const PointBatch& points, PointBatch::Values& out,
                 int lanes = native_lanes()) const;

private:
    struct Kernel;
    float find_shore(double ocean) const;

    Plates plates_;
    Warp warp_;
    std::vector<Octave> masses_;
    std::vector<Octave> ruggedness_;
    std::vector<Octave> detail_;
    std::vector<Octave> ridges_;
    /// How much the plates, and not noise, decide where land is.
    float plate_share_;
    float mountains_;
    /// The level of the ground, before any relief, at which the sea will stand.
    float shore_ = 0;
};

/// Each cell's height in no unit: only the order matters.
CellArray<std::int16_t> continent_heights(const Grid& grid, std::string_view seed,
                                          const Traits& traits, ProgressSlice slice);

} // namespace hexplanet
