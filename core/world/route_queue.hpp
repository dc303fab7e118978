#pragma once

#include "world/route_meeting.hpp"

#include <hexplanet/tile_set.hpp>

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

} // namespace hexplanet
