#pragma once

#include "world/erosion/land_map.hpp"

namespace hexplanet {

/// Carries land from a coarse grid to a finer one. It is read through a small, smooth warp, without
/// which valleys would keep the straight lines of the coarse lattice.
struct Refinement {
    const LandMap& coarse;
    /// Turns a point of the finer grid into one of the coarse grid.
    glm::mat3 turn;
    /// Of the warp, and of the bumps that give the new cells heights of their own.
    Octave noise;
    /// Multiplies those bumps.
    float scale = 0;
    /// From 0 to 1: how far bumps must stand in for ridges that no river will make.
    float unworn = 0;

    LandBatch sample(const PointBatch& points) const;
};

} // namespace hexplanet
