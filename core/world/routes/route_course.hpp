#pragma once

#include "world/routes/route_fares.hpp"

namespace hexplanet {

/// The straight legs, from the start to the goal, that a route tries to keep to.
class Course {
public:
    struct Leg {
        std::vector<Cell> line;
        /// What a cheapest route has paid at the line's last cell.
        Fare paid = 0;
    };

    /// One leg. `fare` is that of a cheapest route.
    Course(const Grid& grid, Cell from, Cell to, Fare fare);

    Fare fare() const { return legs_.back().paid; }
    /// The leg that a cheapest route is on when it has paid so much.
    const Leg& leg_at(Fare paid) const;
    /// How far a cell lies from the cell of the leg that is as far along.
    int steps_off(const Leg& leg, Cell cell) const;

    /// Takes a cheapest route that kept as near as it could. Where that strays farthest from a leg,
    /// something is in the way, so the leg is split there. Returns whether any was.
    bool bend_towards(std::span<const Cell> route, const Fares& fares);

private:
    Grid grid_;
    std::vector<Leg> legs_;
};

} // namespace hexplanet
