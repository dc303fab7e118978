#pragma once

#include "world/routes/route_meeting.hpp"

#include <hexplanet/routes.hpp>

#include <cmath>
#include <stdexcept>
#include <string>

namespace hexplanet {

inline void check(const Progress* progress) {
    if (progress != nullptr) {
        progress->check();
    }
}

/// The cost of a step, which is `never` if it is blocked. Throws if it is negative or NaN.
inline double checked_cost(const StepCost& step_cost, Cell from, Cell to) {
    const double cost = step_cost(from, to).value_or(never);
    if (!(cost >= 0)) {
        throw std::invalid_argument("the step from cell " + std::to_string(from.id) + " to " +
                                    std::to_string(to.id) +
                                    " has a negative or NaN cost; give 0 or more, or nothing");
    }
    return cost;
}

/// A cost as a whole number of very small units. Unlike sums of doubles, sums of fares do not
/// depend on their order, so ties between routes need no tolerance.
using Fare = std::int64_t;

/// Gives the fares of steps, in a unit that is finer than the last bit of the cheapest route's
/// cost.
class Fares {
public:
    /// More than any cheapest route. Sums stop here.
    static constexpr Fare too_dear = Fare{1} << 61;

    Fares(const StepCost& step_cost, double route_cost) : step_cost_(step_cost) {
        // A power of two scales without rounding. The clamp keeps it finite.
        const int exponent = std::ilogb(std::clamp(route_cost, 1e-280, 1e308));
        units_per_cost_ = std::ldexp(1.0, 59 - exponent);
    }

    static Fare sum(Fare a, Fare b) { return std::min(a + b, too_dear); }

    Fare of_step(Cell from, Cell to) const {
        const double units = checked_cost(step_cost_, from, to) * units_per_cost_;
        return static_cast<Fare>(std::min(units, static_cast<double>(too_dear)));
    }

    /// Gives up, with too_dear, as soon as the sum is over `limit`.
    Fare of_path(std::span<const Cell> cells, Fare limit = too_dear) const {
        Fare fare = 0;
        for (std::size_t i = 1; i < cells.size(); ++i) {
            fare = sum(fare, of_step(cells[i - 1], cells[i]));
            if (fare > limit) {
                return too_dear;
            }
        }
        return fare;
    }

private:
    const StepCost& step_cost_;
    double units_per_cost_;
};

} // namespace hexplanet
