// The forest of links along which water flows, and what the stages of drainage share.
#pragma once

#include "base/threads/cell_runs.hpp"
#include "vectors/lanes.hpp"

#include <hexplanet/planet.hpp>

#include <atomic>
#include <cstdint>
#include <vector>

namespace hexplanet {

using Heights = CellArray<std::int16_t>;

/// A word for each cell. The stages take turns with one, since it is most of their memory.
using CellWords = CellArray<std::uint32_t>;

/// Cells that one thread takes at a time; a multiple of 64.
constexpr std::size_t flow_run_length = 16384;

/// The same for work that follows links, and pays more for those that leave the run.
inline std::size_t band_length(const Grid& grid) {
    return 64 * static_cast<std::size_t>(grid.n());
}

/// Random bits from an id, or from a vector of ids.
template <class Bits>
HEXPLANET_KERNEL Bits scramble(Bits id) {
    const Bits bits = id * 0x9e3779b1U;
    return (bits ^ bits >> 15) * 0x85ebca77U;
}

inline std::uint32_t scramble(Cell cell) {
    return scramble(cell.id);
}

/// The high half of a Rank.
template <class Bits>
HEXPLANET_KERNEL Bits bumpy_height(Bits elevation_m, Bits id) {
    return (elevation_m + 32768) << 16 | scramble(id) >> 16;
}

/// Orders cells by height, with no ties: level ground gets random bumps, round which rivers wander.
enum class Rank : std::uint64_t { highest = ~std::uint64_t{0} };

inline Rank rank_of(const Heights& elevation_m, Cell cell) {
    const std::uint64_t height = bumpy_height<std::uint32_t>(elevation_m[cell], cell.id);
    return Rank{height << 32 | cell.id};
}

inline Cell cell_of(Rank rank) {
    return Cell{static_cast<std::uint32_t>(rank)};
}

/// The edge that each cell drains across, in a byte that also makes steps free of divisions.
class FlowNetwork {
public:
    /// No cell drains yet.
    explicit FlowNetwork(const Grid& grid);

    const Grid& grid() const { return grid_; }
    bool drains(Cell cell) const { return (links_[cell] & edge_mask) != 0; }
    /// These two need drains(cell).
    int edge(Cell cell) const { return (links_[cell] & edge_mask) - 1; }
    Cell next(Cell cell) const {
        return on_border(cell) ? grid_.neighbours(cell)[edge(cell)]
                               : Cell{cell.id + steps_[edge(cell)]};
    }
    bool flows_into(Cell from, Cell to) const { return drains(from) && next(from) == to; }

    /// Calls `visit(edge, neighbour)` in the order of Grid::neighbours().
    template <class Visit>
    void for_each_neighbour(Cell cell, Visit visit) const {
        if (on_border(cell)) [[unlikely]] {
            int edge = 0;
            for (const Cell neighbour : grid_.neighbours(cell)) {
                visit(edge++, neighbour);
            }
            return;
        }
#pragma GCC unroll 6
        for (int edge = 0; edge < 6; ++edge) {
            Cell neighbour;
            neighbour.id = cell.id + steps_[edge];
            visit(edge, neighbour);
        }
    }

    /// From a cell to each neighbour's id, modulo 2^32, unless it is on the border of a sheet.
    const std::array<std::uint32_t, 6>& steps() const {
        return steps_;
    }
    /// The part of a run from which all those steps stay within the grid; the rest is border. So
    /// vector code may treat this part alike, if for_each_border_cell() then puts it right.
    CellRun steppable(CellRun run) const;
    template <class Visit>
    void for_each_border_cell(CellRun run, Visit visit) const {
        const auto n = static_cast<std::uint32_t>(grid_.n());
        for (std::uint32_t row = run.first.id / n; row * n < run.first.id + run.count; ++row) {
            const std::uint32_t s = row % (2 * n);
            const std::uint32_t stride = s == 0 || s == 2 * n - 1 ? 1 : n - 1;
            for (std::uint32_t r = 0; r < n; r += stride) {
                if (const Cell cell{row * n + r}; run.contains(cell)) {
                    visit(cell);
                }
            }
        }
    }

    /// The number of neighbours that drain into each cell of a run.
    std::vector<std::uint8_t> source_counts(CellRun run) const;

    /// An edge of -1 leaves the cell with no link.
    void link_across(Cell cell, int edge) {
        links_[cell] = static_cast<std::uint8_t>((links_[cell] & border_flag) | (edge + 1));
    }
    void link_to(Cell cell, Cell neighbour) {
        int way_out = 0;
        for_each_neighbour(
            cell, [&](int edge, Cell other) { way_out = other == neighbour ? edge : way_out; });
        link_across(cell, way_out);
    }
    /// Makes the whole tree that holds `cell` drain to it.
    void end_at(Cell cell);
    /// Makes the whole tree that holds `cell` drain through it, into a neighbour in another tree.
    void divert(Cell cell, Cell neighbour);

private:
    static constexpr std::uint8_t edge_mask = 7;
    static constexpr std::uint8_t border_flag = 8;

    bool on_border(Cell cell) const {
        return (links_[cell] & border_flag) != 0;
    }

    Grid grid_;
    std::array<std::uint32_t, 6> steps_{};
    CellArray<std::uint8_t> links_;
};

/// Calls `work` with every cell, on all threads.
template <class Work>
void for_each_flow_cell(const Grid& grid, ProgressSlice slice, Work work) {
    for_each_run(grid, flow_run_length, slice, [&](CellRun run) { run.for_each(work); });
}

/// Marks a word that inherit_from_downstream() has yet to fill.
constexpr std::uint32_t unknown_word = 0xFFFFFFFF;

/// Fills the unknown words on the way down from `cell`, each with `derive(its cell, the next
/// word)`. Threads may do so at once: where their ways meet, they write the same values.
template <class Derive>
void inherit_from_downstream(const FlowNetwork& network, CellWords& words, Cell cell,
                             std::vector<Cell>& way, Derive derive) {
    std::uint32_t word = 0;
    while ((word = std::atomic_ref(words[cell]).load(std::memory_order_relaxed)) == unknown_word) {
        way.push_back(cell);
        cell = network.next(cell);
    }
    for (; !way.empty(); way.pop_back()) {
        word = derive(way.back(), word);
        std::atomic_ref(words[way.back()]).store(word, std::memory_order_relaxed);
    }
}

} // namespace hexplanet
