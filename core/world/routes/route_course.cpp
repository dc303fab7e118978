#include "world/routes/route_course.hpp"

namespace hexplanet {

Course::Course(const Grid& grid, Cell from, Cell to, Fare fare)
    : grid_(grid), legs_{{grid.line(from, to), fare}} {}

const Course::Leg& Course::leg_at(Fare paid) const {
    return *std::ranges::lower_bound(legs_, std::min(paid, fare()), {}, &Leg::paid);
}

int Course::steps_off(const Leg& leg, Cell cell) const {
    const auto behind = static_cast<std::size_t>(grid_.distance(leg.line.front(), cell));
    const auto ahead = static_cast<std::size_t>(grid_.distance(cell, leg.line.back()));
    const std::size_t along =
        (leg.line.size() - 1) * behind / std::max<std::size_t>(behind + ahead, 1);
    return grid_.distance(cell, leg.line[along]);
}

bool Course::bend_towards(std::span<const Cell> route, const Fares& fares) {
    // Less is a step aside, not a bend.
    constexpr int most_steps_aside = 3;
    std::vector<Leg> legs;
    std::size_t at = 0;
    Fare paid = 0;
    for (Leg& leg : legs_) {
        int most_off = most_steps_aside;
        Cell bend;
        Fare paid_at_bend = 0;
        for (; paid < leg.paid && at + 1 < route.size(); ++at) {
            if (const int off = steps_off(leg, route[at]); off > most_off) {
                most_off = off;
                bend = route[at];
                paid_at_bend = paid;
            }
            paid = Fares::sum(paid, fares.of_step(route[at], route[at + 1]));
        }
        if (most_off > most_steps_aside) {
            legs.push_back({grid_.line(leg.line.front(), bend), paid_at_bend});
            leg.line = grid_.line(bend, leg.line.back());
        }
        legs.push_back(std::move(leg));
    }
    legs.swap(legs_);
    return legs_.size() > legs.size();
}

} // namespace hexplanet
