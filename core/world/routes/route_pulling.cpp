#include "world/routes/route_pulling.hpp"

#include <numeric>

namespace hexplanet {
namespace {

/// A number from 1 to `most` that works while the next does not, found by doubling and then
/// halving, so that the effort follows the answer. 1 is taken to work.
template <class Works>
std::size_t farthest(std::size_t most, const Works& works) {
    std::size_t good = 1;
    std::size_t bad = most + 1;
    while (good + 1 < bad) {
        const std::size_t trial = bad > most ? std::min(2 * good, most) : (good + bad) / 2;
        (works(trial) ? good : bad) = trial;
    }
    return good;
}

class String {
public:
    String(const Grid& grid, std::vector<Cell> cells, const Fares& fares, const Progress* progress)
        : grid_(grid), fares_(fares), progress_(progress), cells_(std::move(cells)),
          step_fares_(cells_.size() - 1) {
        price(0, last());
    }

    /// Each line grazes an obstacle and overshoots it, to end on the old route.
    void pull_from_start() {
        for (std::size_t at = 0; at < last();) {
            const auto works = [&](std::size_t steps) { return can_straighten(at, at + steps); };
            at = straighten(at, at + farthest(last() - at, works));
        }
    }

    /// Takes back the overshoots. Returns the places of the corners, the last first.
    std::vector<std::size_t> pull_from_goal() {
        std::vector<std::size_t> corners;
        for (std::size_t at = last(); at > 0;) {
            const auto works = [&](std::size_t steps) { return can_straighten(at - steps, at); };
            const std::size_t first = at - farthest(at, works);
            const std::size_t steps_saved = at - straighten(first, at);
            if (steps_saved > 0) {
                std::ranges::for_each(corners, [&](std::size_t& place) { place -= steps_saved; });
            }
            corners.push_back(at = first);
        }
        return corners;
    }

    /// Two lines that graze a round obstacle meet away from it. This cuts such a corner off, and
    /// then the two that the cut leaves.
    void cut_corner(std::size_t at, std::size_t most_steps) {
        const auto works = [&](std::size_t steps) {
            return can_straighten(at - steps, at + steps);
        };
        const std::size_t steps =
            farthest(std::min({most_steps, at, last() - std::min(at, last())}), works);
        if (steps > 1) {
            cut_corner(straighten(at - steps, at + steps), steps / 2);
            cut_corner(at - steps, steps / 2);
        }
    }

    std::size_t last() const { return cells_.size() - 1; }
    bool has_free_steps() const { return std::ranges::count(step_fares_, 0) > 0; }
    const std::vector<Cell>& cells() const { return cells_; }

private:
    bool can_straighten(std::size_t from, std::size_t to) {
        check(progress_);
        const Fare fare = std::reduce(step_fares_.data() + from, step_fares_.data() + to);
        grid_.line(cells_[from], cells_[to], line_);
        return fares_.of_path(line_, fare) <= fare;
    }

    /// Returns the new place of the cell at `to`.
    std::size_t straighten(std::size_t from, std::size_t to) {
        if (to == from + 1) {
            return to;
        }
        grid_.line(cells_[from], cells_[to], line_);
        const auto first = static_cast<std::ptrdiff_t>(from);
        const auto steps_saved = static_cast<std::ptrdiff_t>(to - from + 1 - line_.size());
        cells_.erase(cells_.begin() + first, cells_.begin() + first + steps_saved);
        step_fares_.erase(step_fares_.begin() + first, step_fares_.begin() + first + steps_saved);
        std::ranges::copy(line_, cells_.begin() + first);
        to = from + line_.size() - 1;
        price(from, to);
        return to;
    }

    void price(std::size_t from, std::size_t to) {
        for (std::size_t at = from; at < to; ++at) {
            step_fares_[at] = fares_.of_step(cells_[at], cells_[at + 1]);
        }
    }

    const Grid& grid_;
    const Fares& fares_;
    const Progress* progress_;
    std::vector<Cell> cells_;
    /// Of the step from each cell to the next.
    std::vector<Fare> step_fares_;
    std::vector<Cell> line_;
};

std::vector<Cell> without_loops(const std::vector<Cell>& cells) {
    std::unordered_map<Cell, std::size_t> last_visits;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        last_visits[cells[at]] = at;
    }
    std::vector<Cell> kept;
    for (std::size_t at = 0; at < cells.size(); at = last_visits[cells[at]] + 1) {
        kept.push_back(cells[at]);
    }
    return kept;
}

} // namespace

std::vector<Cell> pulled_taut(const Grid& grid, std::vector<Cell> cells, const Fares& fares,
                              const Progress* progress) {
    String string(grid, std::move(cells), fares, progress);
    string.pull_from_start();
    for (const std::size_t corner : string.pull_from_goal()) {
        string.cut_corner(corner, string.last());
    }
    // Only where steps are free can a line cross the rest of a cheapest route.
    return string.has_free_steps() ? without_loops(string.cells()) : string.cells();
}

} // namespace hexplanet
