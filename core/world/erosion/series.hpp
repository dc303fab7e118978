// Land is eroded on a series of grids, each twice as fine as the last and starting from it. The
// earlier ones are the same for any last grid, so finer land keeps the valleys of coarser land.
#pragma once

#include "world/erosion/streams.hpp"

namespace hexplanet {

/// One grid of the series.
struct Level {
    Grid grid;
    /// From its own axes to the last grid's. Each lies differently, so no lattice leaves its mark.
    glm::mat3 turn;
    /// The N of a planet with cells of this size. It is the grid's own, unless that stands for a
    /// magnified part of the planet.
    float fineness;
    /// Landforms are drawn afresh on a coarse grid. They have no finer detail to give, so other
    /// grids take them from the one before, which costs far less.
    bool is_drawn;
};

struct ErosionPlan {
    static constexpr float usually_drawn_below = 167;

    std::string_view seed;
    /// As the trait.
    float erosion = 1;
    Grid last;
    int first_n = 16;
    /// How many times smaller than on the whole planet a grid's cells are.
    float magnification = 1;
    /// Levels of less fineness are drawn.
    float drawn_below = usually_drawn_below;
    /// Gives a drawn level's land as it is before any erosion.
    std::function<void(Land&, const Level&, ProgressSlice)> draw;
    /// If set, it may change any level before that is eroded.
    std::function<void(Land&, const Level&, ProgressSlice)> confine{};
    /// If set, it may add to the last drawn level once that is eroded.
    std::function<void(Land&, const Streams&)> deposit{};
};

Land erode(const ErosionPlan& plan, ProgressSlice slice);

} // namespace hexplanet
