#pragma once

#include "world/route_marks.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <unordered_map>

namespace hexplanet {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// Where the searches from a route's two ends touch, and the cheapest step from one to the other.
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
        if (found != costs_.end() && cost + found->second < best_) {
            best_ = cost + found->second;
            step_ = end == End::start ? std::array{own, others} : std::array{others, own};
        }
    }

    /// Whether no cheaper step can come, given the least cost in each end's queue. Any step yet to
    /// be offered still waits in one queue, and its other cell has touched or waits too.
    bool is_final(double next_from_start, double next_from_goal) const {
        return best_ <= std::min(first_from_start_, next_from_start) + next_from_goal &&
               best_ <= first_from_goal_ + next_from_start;
    }

    /// The cell on the start's side, then the cell on the goal's.
    const std::optional<std::array<Cell, 2>>& step() const { return step_; }

private:
    std::unordered_map<Cell, double> costs_;
    double first_from_start_ = never;
    double first_from_goal_ = never;
    double best_ = never;
    std::optional<std::array<Cell, 2>> step_;
};

} // namespace hexplanet
