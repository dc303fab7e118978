#include "world/routes/route_ties.hpp"

namespace hexplanet {
namespace {

/// The cells that one end has claimed. The search keeps no costs for them, so the few that are
/// wanted are added up again along the links.
class Territory {
public:
    Territory(End end, const RouteMarks& marks, const Fares& fares)
        : end_(end), marks_(marks), fares_(fares) {}

    /// The fare between a claimed cell and the end.
    Fare fare_of(Cell cell) {
        Fare fare = 0;
        trail_.clear();
        while (const std::optional<Cell> parent = marks_.parent(cell)) {
            if (const auto known = is_milestone(cell) ? milestones_.find(cell) : milestones_.end();
                known != milestones_.end()) {
                fare = known->second;
                break;
            }
            trail_.push_back(cell);
            cell = *parent;
        }
        for (auto outer = trail_.rbegin(); outer != trail_.rend(); cell = *outer++) {
            fare = Fares::sum(fare, fare_between(cell, *outer));
            if (is_milestone(*outer)) {
                milestones_.emplace(*outer, fare);
            }
        }
        return fare;
    }

    /// A cheapest way from a claimed cell to the end.
    std::vector<Cell> trail_near(const Course& course, Cell cell, const Progress* progress) {
        std::vector<Cell> cells{cell};
        for (Fare left = fare_of(cell); marks_.parent(cell);) {
            check(progress);
            const Around<Cell>& ways = ways_from(cell, left);
            const Course::Leg& leg =
                course.leg_at(end_ == End::start ? left : course.fare() - left);
            const Cell next = *std::ranges::min_element(
                ways, {}, [&](Cell way) { return course.steps_off(leg, way); });
            left -= fare_between(next, cell);
            cells.push_back(cell = next);
        }
        return cells;
    }

private:
    /// Fares are remembered for a scattered eighth of the cells: a link is far cheaper to follow
    /// than an entry is to make.
    static bool is_milestone(Cell cell) { return cell.id * 0x9E3779B1U >> 29 == 0; }

    /// Of the step between two neighbours, taken in the route's direction.
    Fare fare_between(Cell inner, Cell outer) const {
        return end_ == End::start ? fares_.of_step(inner, outer) : fares_.of_step(outer, inner);
    }

    /// The neighbours through which a cell, whose own fare is `left`, is as cheap to reach.
    const Around<Cell>& ways_from(Cell cell, Fare left) {
        Around<Cell>& ways = ways_[cell];
        if (ways.count > 0) {
            return ways;
        }
        ways.items[ways.count++] = marks_.parent(cell).value();
        for (const Cell next : marks_.grid().neighbours(cell)) {
            if (next == ways[0] || !marks_.is_claimed_by(end_, next) ||
                marks_.parent(next) == cell) {
                continue;
            }
            // Free steps could lead round in a circle.
            const Fare step = fare_between(next, cell);
            if (step > 0 && step <= left && fare_of(next) == left - step) {
                ways.items[ways.count++] = next;
            }
        }
        return ways;
    }

    End end_;
    const RouteMarks& marks_;
    const Fares& fares_;
    std::unordered_map<Cell, Fare> milestones_;
    std::unordered_map<Cell, Around<Cell>> ways_;
    std::vector<Cell> trail_;
};

} // namespace

std::vector<Cell> cheapest_near(Course course, const RouteMarks& marks, const RouteMeeting& meeting,
                                const Fares& fares, const Progress* progress) {
    Territory start(End::start, marks, fares);
    Territory goal(End::goal, marks, fares);
    const auto fare_through = [&](Crossing crossing) {
        return Fares::sum(Fares::sum(start.fare_of(crossing.from), goal.fare_of(crossing.to)),
                          fares.of_step(crossing.from, crossing.to));
    };
    const auto nearest_tie = [&](Crossing known) {
        const Course::Leg& leg = course.leg_at(start.fare_of(known.from));
        std::vector<std::pair<int, Crossing>> by_steps_off;
        for (const Crossing tie : meeting.ties()) {
            by_steps_off.emplace_back(
                course.steps_off(leg, tie.from) + course.steps_off(leg, tie.to), tie);
        }
        std::ranges::sort(by_steps_off);
        for (const auto& [off, tie] : by_steps_off) {
            check(progress);
            if (fare_through(tie) <= course.fare()) {
                return tie;
            }
        }
        return known;
    };

    // Each round may double the legs. Pulling the route taut sees to lesser bends.
    constexpr int most_rounds = 4;
    Crossing crossing = meeting.cheapest().value();
    for (int round = 1;; ++round) {
        crossing = nearest_tie(crossing);
        std::vector<Cell> cells = joined(start.trail_near(course, crossing.from, progress),
                                         goal.trail_near(course, crossing.to, progress));
        if (round == most_rounds || !course.bend_towards(cells, fares)) {
            return cells;
        }
    }
}

} // namespace hexplanet
