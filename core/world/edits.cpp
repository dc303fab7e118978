#include <hexplanet/edits.hpp>

namespace hexplanet {

Stroke project(const Stroke& stroke, const Grid& grid) {
    Stroke moved{grid, stroke.kind, stroke.tile};
    const auto add = [&](Cell cell, std::size_t source) {
        moved.cells.push_back(cell);
        if (stroke.kind == Stroke::Kind::elevation) {
            moved.elevations_m.push_back(stroke.elevations_m[source]);
        }
    };
    for (std::size_t k = 0; k < stroke.cells.size(); ++k) {
        add(grid.cell_at(stroke.grid.centre(stroke.cells[k])), k);
    }

    // Flood each painted cell's polygon, from the cell that holds its centre.
    std::vector<bool> covered(grid.size());
    std::vector<Cell> pending;
    for (std::size_t k = 0; k < stroke.cells.size(); ++k) {
        const auto visit = [&](Cell cell) {
            if (!covered[cell.id] && stroke.grid.cell_at(grid.centre(cell)) == stroke.cells[k]) {
                covered[cell.id] = true;
                add(cell, k);
                pending.push_back(cell);
            }
        };
        pending = {moved.cells[k]};
        visit(moved.cells[k]);
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            for (const Cell next : grid.neighbours(cell)) {
                visit(next);
            }
        }
    }
    return moved;
}

} // namespace hexplanet
