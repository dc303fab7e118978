#pragma once

#include "world/edits/edited_planet.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <bit>

namespace hexplanet {

/// Calls `visit(row)` with rows that each name a `cell`: on several threads if they are many, but
/// in order within a page of an EditedPlanet. Adds to `marked` the cells for which it returns true.
template <class Rows, class Visit>
void visit_by_page(Rows& rows, std::vector<Cell>& marked, Visit visit) {
    // Each part passes over all the rows, so many parts would gain little.
    const unsigned parts =
        rows.size() < 8192
            ? 1
            : std::bit_floor<unsigned>(std::min(tbb::this_task_arena::max_concurrency(), 8));
    std::vector<std::vector<Cell>> by_part(parts);
    tbb::parallel_for(0U, parts, [&](unsigned part) {
        constexpr std::uint32_t cells_in_turn = 8 * EditedPlanet::page_cells;
        std::vector<Cell> cells;
        for (auto& row : rows) {
            if ((row.cell.id / cells_in_turn & (parts - 1)) == part && visit(row)) {
                cells.push_back(row.cell);
            }
        }
        by_part[part] = std::move(cells);
    });
    for (const std::vector<Cell>& cells : by_part) {
        marked.insert(marked.end(), cells.begin(), cells.end());
    }
}

} // namespace hexplanet
