#include "world/shapes/shaper.hpp"

#include "world/shapes/levelling.hpp"
#include "world/shapes/river.hpp"
#include "world/shapes/uplands.hpp"
#include "world/shapes/waters.hpp"
#include "world/tectonics/landforms.hpp"

namespace hexplanet {

Shaper::Shaper(const Grid& grid, const Recipe& recipe) : grid_(grid), recipe_(recipe) {}

ShapedGround Shaper::lay(const Shape& shape, const GroundAt& ground, Progress& progress) {
    Traits traits = traits_of(recipe_);
    if (has_measured_heights(recipe_) || recipe_.preset == Preset::blank) {
        traits = {}; // There, the settings for the land's shape have no effect.
    }
    const Canvas canvas{shape,   grid_, ground, recipe_.seed, static_cast<float>(traits.erosion),
                        progress};
    switch (shape.kind) {
    case Shape::Kind::land:
        if (!landforms_) {
            // Their straits and gulfs would keep the land out.
            traits.continents = 0;
            traits.pentagons = Pentagons::any;
            landforms_ = std::make_shared<Landforms>(recipe_.seed, traits);
        }
        return {draw_land(canvas, *landforms_), {}};
    case Shape::Kind::sea:
        return {draw_sea(canvas), {}};
    case Shape::Kind::range:
        return {draw_range(canvas), {}};
    case Shape::Kind::lake:
        return {draw_lake(canvas), {}};
    case Shape::Kind::raise:
        return {draw_raise(canvas), {}};
    case Shape::Kind::smooth:
        return {draw_smooth(canvas), {}};
    case Shape::Kind::river:
        break;
    }
    return draw_river(canvas);
}

} // namespace hexplanet
