// The two kinds of Dijkstra search from one end of a route. Each claims cells in the marks, never
// enters those of the other end, and tells the meeting where it touches them. After next_cost(),
// expand() takes cells of that cost and returns them; there may be none.
#pragma once

#include "world/routes/route_queue.hpp"

#include <hexplanet/routes.hpp>

namespace hexplanet {

/// Spreads over a planet's tiles. A cell costs the same from every side, so the first step to reach
/// it is the best, and it is queued only once. Costs leave out the end's own cell.
class WalkerFront {
public:
    WalkerFront(End end, Cell origin, const Planet& planet, const Walker& walker, RouteMarks& marks,
                RouteMeeting& meeting, TileQueue& queue);

    double next_cost() const { return queue_.least_cost(); }
    std::span<const Cell> expand();

    bool can_climb(Cell own, Cell next) const {
        const int rise_m = planet_.elevation_m[next] - planet_.elevation_m[own];
        return (end_ == End::start ? rise_m : -rise_m) <= max_climb_m_;
    }

private:
    /// Cells of one cost are expanded together, in loops without branches, so that the processor
    /// can wait for many of them at once.
    static constexpr std::size_t batch_size = 256;

    template <bool HasClimbLimit>
    std::span<Cell> claim_neighbours(std::span<const Cell> cells, double cost);
    void meet_around(Cell cell, double cost);
    std::span<Cell> drop_blocked(std::span<Cell> cells);

    static constexpr int any_climb_m = std::numeric_limits<int>::max();

    End end_;
    const Planet& planet_;
    int max_climb_m_;
    RouteMarks& marks_;
    RouteMeeting& meeting_;
    TileQueue& queue_;
    std::array<Cell, batch_size> batch_;
    std::array<Cell, 6 * batch_size> claimed_;
};

/// Spreads by a game's own costs. A cell is queued once for each step to it, and claimed when the
/// cheapest comes out.
class StepFront {
public:
    StepFront(End end, Cell origin, const StepCost& cost, RouteMarks& marks, RouteMeeting& meeting);

    double next_cost() { return queue_.least_cost(); }
    std::span<const Cell> expand();

private:
    void queue_steps(Cell cell, double cost);

    End end_;
    const StepCost& step_cost_;
    RouteMarks& marks_;
    RouteMeeting& meeting_;
    StepQueue queue_;
    Cell expanded_;
};

} // namespace hexplanet
