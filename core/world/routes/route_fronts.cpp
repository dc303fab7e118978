#include "world/routes/route_fronts.hpp"

#include "world/routes/route_fares.hpp"

namespace hexplanet {

using Mark = RouteMarks::Mark;

WalkerFront::WalkerFront(End end, Cell origin, const Planet& planet, const Walker& walker,
                         RouteMarks& marks, RouteMeeting& meeting, TileQueue& queue)
    : end_(end), planet_(planet), max_climb_m_(walker.max_climb_m.value_or(any_climb_m)),
      marks_(marks), meeting_(meeting), queue_(queue) {
    marks_.claim(end, origin, origin);
    queue_.clear();
    queue_.push(planet.tile_id[origin], origin, 0);
}

std::span<const Cell> WalkerFront::expand() {
    const double cost = next_cost();
    const std::span<const Cell> cells = queue_.pop_into(batch_);
    const std::span<Cell> claimed = max_climb_m_ == any_climb_m
                                        ? claim_neighbours<false>(cells, cost)
                                        : claim_neighbours<true>(cells, cost);
    const std::span<const Tile> tiles = planet_.tile_set->tiles();
    for (const Cell cell : drop_blocked(claimed)) {
        const TileId tile = planet_.tile_id[cell];
        queue_.push(tile, cell, cost + tiles[tile].cost.value_or(never));
    }
    return cells;
}

template <bool HasClimbLimit>
std::span<Cell> WalkerFront::claim_neighbours(std::span<const Cell> cells, double cost) {
    Mark* const marks = marks_.data();
    const Mark seen = marks_.seen();
    const Mark own = marks_.claim_by(end_);
    const Mark others = marks_.claim_by(other(end_));
    const std::array<std::uint32_t, 6> steps = marks_.inner_steps();
    std::size_t count = 0;
    for (const Cell cell : cells) {
        if (!marks_.is_inner(cell)) [[unlikely]] {
            for (const Cell next : planet_.grid.neighbours(cell)) {
                if (!marks_.is_seen(next) && can_climb(cell, next)) {
                    marks_.claim(end_, next, cell);
                    claimed_[count++] = next;
                }
            }
            meet_around(cell, cost);
            continue;
        }
        unsigned touches = 0;
#pragma GCC unroll 6
        for (unsigned k = 0; k < steps.size(); ++k) {
            Cell next;
            next.id = cell.id + steps[k];
            const Mark mark = marks[next.id];
            const unsigned is_new =
                unsigned{mark < seen} & unsigned{!HasClimbLimit || can_climb(cell, next)};
            marks[next.id] = static_cast<Mark>(std::max<unsigned>(mark, (own + k) & (0 - is_new)));
            claimed_[count] = next;
            count += is_new;
            touches |= unsigned{RouteMarks::holds(mark, others)};
        }
        if (touches != 0) [[unlikely]] {
            meet_around(cell, cost);
        }
    }
    return std::span(claimed_).first(count);
}

void WalkerFront::meet_around(Cell cell, double cost) {
    for (const Cell next : planet_.grid.neighbours(cell)) {
        if (marks_.is_claimed_by(other(end_), next) && can_climb(cell, next)) {
            meeting_.touch(end_, cell, cost);
            meeting_.join(end_, cell, next, cost);
        }
    }
}

std::span<Cell> WalkerFront::drop_blocked(std::span<Cell> cells) {
    Mark* const marks = marks_.data();
    const Mark seen = marks_.seen();
    const std::span<const Tile> tiles = planet_.tile_set->tiles();
    std::size_t count = 0;
    for (const Cell cell : cells) {
        // Where Planet::cost() gives nothing, without its branches.
        const unsigned is_blocked =
            unsigned{planet_.is_sea(cell)} | unsigned{planet_.is_lake(cell)} |
            unsigned{planet_.has_obstacle(cell)} | unsigned{!tiles[planet_.tile_id[cell]].cost};
        marks[cell.id] = static_cast<Mark>(seen | (marks[cell.id] & (is_blocked - 1)));
        cells[count] = cell;
        count += 1 - is_blocked;
    }
    return cells.first(count);
}

StepFront::StepFront(End end, Cell origin, const StepCost& cost, RouteMarks& marks,
                     RouteMeeting& meeting)
    : end_(end), step_cost_(cost), marks_(marks), meeting_(meeting) {
    marks_.claim(end, origin, origin);
    queue_.push({0, origin, origin});
}

std::span<const Cell> StepFront::expand() {
    const auto [cost, from, to] = queue_.pop();
    if (from != to && marks_.is_seen(to)) {
        if (marks_.is_claimed_by(other(end_), to)) {
            meeting_.join(end_, from, to, cost);
        }
        return {};
    }
    marks_.claim(end_, to, from);
    queue_steps(to, cost);
    expanded_ = to;
    return {&expanded_, 1};
}

void StepFront::queue_steps(Cell cell, double cost) {
    for (const Cell next : marks_.grid().neighbours(cell)) {
        if (marks_.is_claimed_by(end_, next)) {
            continue;
        }
        const auto [from, to] = end_ == End::start ? std::pair(cell, next) : std::pair(next, cell);
        const double step = checked_cost(step_cost_, from, to);
        if (step == never) {
            continue;
        }
        if (marks_.is_seen(next)) {
            meeting_.touch(end_, cell, cost);
        }
        queue_.push({cost + step, cell, next});
    }
}

} // namespace hexplanet
