#pragma once

#include <hexplanet/planet.hpp>
#include <hexplanet/shape.hpp>

#include <functional>

namespace hexplanet {

class Landforms;

/// The ground that a shape is laid on. Any thread may ask it.
using GroundAt = std::function<ShapedGround::Spot(Cell)>;

/// Works out what shapes do to a planet.
class Shaper {
public:
    Shaper(const Grid& grid, const Recipe& recipe);

    /// The cells that it changes, in an order that is the same on any threads. Throws Cancelled.
    ShapedGround lay(const Shape& shape, const GroundAt& ground, Progress& progress);

private:
    Grid grid_;
    Recipe recipe_;
    /// Drawn land has the seed's own plates and rock. Null until some is drawn.
    std::shared_ptr<const Landforms> landforms_;
};

} // namespace hexplanet
