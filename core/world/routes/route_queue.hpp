// Priority queues for searches, in which no cost is ever below the last one taken out.
#pragma once

#include "world/routes/route_meeting.hpp"

#include <hexplanet/tile_set.hpp>

#include <bit>

namespace hexplanet {

/// A priority queue of cells with one first-in, first-out line for each tile. Cells are expanded in
/// order of cost and a tile always adds the same, so each line is sorted by itself, and only their
/// heads need a heap. It is as fast as a bucket queue, yet exact for any costs.
class TileQueue {
public:
    void clear() {
        for (const Head& head : heads_) {
            lines_[head.tile].clear();
        }
        heads_.clear();
    }

    double least_cost() const { return heads_.empty() ? never : heads_.front().cost; }

    /// The cost must not be below that of the tile's previous cell.
    void push(TileId tile, Cell cell, double cost) {
        Line& line = lines_[tile];
        if (line.end == 0) {
            add_head({cost, tile});
        }
        if (line.end == line.entries.size()) [[unlikely]] {
            line.make_room();
        }
        line.entries[line.end++] = {cost, cell};
    }

    /// Takes out as many of the cells at least_cost() as fit, and returns them.
    std::span<Cell> pop_into(std::span<Cell> cells) {
        const double cost = least_cost();
        std::size_t count = 0;
        while (count < cells.size() && !heads_.empty() && heads_.front().cost == cost) {
            std::ranges::pop_heap(heads_, std::greater{}, &Head::cost);
            const TileId tile = heads_.back().tile;
            heads_.pop_back();
            Line& line = lines_[tile];
            std::size_t at = line.begin;
            const std::size_t stop = std::min(line.end, at + cells.size() - count);
            while (at < stop && line.entries[at].cost == cost) {
                cells[count++] = line.entries[at++].cell;
            }
            line.begin = at;
            if (at == line.end) {
                line.clear();
            } else {
                add_head({line.entries[at].cost, tile});
            }
        }
        return cells.first(count);
    }

private:
    struct Entry {
        double cost;
        Cell cell;
    };
    struct Line {
        std::vector<Entry> entries;
        std::size_t begin = 0;
        std::size_t end = 0;

        void clear() { begin = end = 0; }
        void make_room() {
            if (begin > end / 2) {
                std::copy(entries.data() + begin, entries.data() + end, entries.data());
                end -= begin;
                begin = 0;
            } else {
                entries.resize(2 * end + 16);
            }
        }
    };
    struct Head {
        double cost;
        TileId tile;
    };

    void add_head(Head head) {
        heads_.push_back(head);
        std::ranges::push_heap(heads_, std::greater{}, &Head::cost);
    }

    std::array<Line, std::numeric_limits<TileId>::max() + 1> lines_;
    std::vector<Head> heads_;
};

/// A radix heap of steps. Costs that are not negative sort as their bits do, so a step waits in the
/// bucket of the highest bit in which it differs from the least cost, and only ever moves down.
class StepQueue {
public:
    struct Step {
        double cost;
        Cell from;
        Cell to;
    };

    double least_cost() {
        if (buckets_[0].empty()) {
            if (filled_ <= 1) {
                return never;
            }
            refill();
        }
        return least_;
    }

    /// The cost must not be below the last least_cost().
    void push(const Step& step) {
        const auto bucket = std::bit_width(std::bit_cast<std::uint64_t>(step.cost) ^
                                           std::bit_cast<std::uint64_t>(least_));
        buckets_[bucket].push_back(step);
        filled_ |= std::uint64_t{1} << bucket;
    }

    /// Takes out a step at least_cost(), which must just have been asked for.
    Step pop() {
        const Step step = buckets_[0].back();
        buckets_[0].pop_back();
        return step;
    }

private:
    void refill() {
        const int lowest = std::countr_zero(filled_ & ~std::uint64_t{1});
        std::vector<Step>& steps = buckets_[lowest];
        least_ = never;
        for (const Step& step : steps) {
            least_ = std::min(least_, step.cost);
        }
        for (const Step& step : steps) {
            push(step);
        }
        steps.clear();
        filled_ ^= std::uint64_t{1} << lowest;
    }

    std::array<std::vector<Step>, 64> buckets_;
    /// A bit for each bucket that holds steps. That of the first means nothing.
    std::uint64_t filled_ = 0;
    double least_ = 0;
};

} // namespace hexplanet
