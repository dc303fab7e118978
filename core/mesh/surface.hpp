#pragma once

#include <hexplanet/planet.hpp>

#include <memory>

namespace hexplanet {

/// A planet made ready to draw: its colours and levels, at every level of detail.
class Surface {
public:
    /// Takes time in proportion to the cells, on any thread. Throws Cancelled.
    Surface(std::shared_ptr<const Planet> planet, Progress& progress);

    const Planet& planet() const { return *planet_; }
    const Grid& grid() const { return planet_->grid; }

private:
    std::shared_ptr<const Planet> planet_;
};

} // namespace hexplanet
