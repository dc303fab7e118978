#pragma once

#include "world/routes/route_marks.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <unordered_map>

namespace hexplanet {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// More than the rounding that a sum of thousands of costs gathers.
inline constexpr double forgiven_share = 1e-12;

/// A step from a cell that the start has claimed to one that the goal has.
struct Crossing {
    Cell from;
    Cell to;
    friend auto operator<=>(Crossing, Crossing) = default;
};

/// The route made of the trails from a crossing's two cells to their ends.
inline std::vector<Cell> joined(std::vector<Cell> to_start, const std::vector<Cell>& to_goal) {
    std::ranges::reverse(to_start);
    to_start.insert(to_start.end(), to_goal.begin(), to_goal.end());
    return to_start;
}

/// Where the searches from a route's two ends touch, and the cheapest steps from one to the other.
class RouteMeeting {
public:
    /// Notes that a cell, just expanded at `cost` from its end, has an open step to the other side.
    void touch(End end, Cell cell, double cost) {
        costs_.try_emplace(cell, cost);
        double& first = end == End::start ? first_from_start_ : first_from_goal_;
        first = std::min(first, cost);
    }

    /// Offers the step between a cell of `end` and one of the other side, if that one has touched.
    /// `cost` is all of the route but what lies beyond that cell.
    void join(End end, Cell own, Cell others, double cost) {
        const auto found = costs_.find(others);
        if (found == costs_.end() || cost + found->second > dearest_tie()) {
            return;
        }
        const double total = cost + found->second;
        const Crossing crossing = end == End::start ? Crossing{own, others} : Crossing{others, own};
        if (total * (1 + forgiven_share) < best_) {
            ties_.clear();
        }
        ties_.push_back(crossing);
        if (total < best_) {
            best_ = total;
            cheapest_ = crossing;
        }
    }

    /// Whether no cheaper step can come, given the least cost in each end's queue.
    bool is_final(double next_from_start, double next_from_goal) const {
        return best_ <= least_to_come(next_from_start, next_from_goal);
    }
    /// Whether no step as cheap can come either.
    bool has_every_tie(double next_from_start, double next_from_goal) const {
        const double least = least_to_come(next_from_start, next_from_goal);
        return dearest_tie() < least || least == never;
    }

    const std::optional<Crossing>& cheapest() const { return cheapest_; }
    /// The crossings that may differ from the cheapest only by rounding.
    const std::vector<Crossing>& ties() const { return ties_; }

private:
    double dearest_tie() const { return best_ * (1 + forgiven_share); }

    /// Any step yet to be offered still waits in one queue, and its other cell has touched or waits
    /// too.
    double least_to_come(double next_from_start, double next_from_goal) const {
        return std::min(std::min(first_from_start_, next_from_start) + next_from_goal,
                        first_from_goal_ + next_from_start);
    }

    std::unordered_map<Cell, double> costs_;
    double first_from_start_ = never;
    double first_from_goal_ = never;
    double best_ = never;
    std::optional<Crossing> cheapest_;
    std::vector<Crossing> ties_;
};

} // namespace hexplanet
