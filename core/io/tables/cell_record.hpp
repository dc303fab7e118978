#pragma once

#include "io/tables/cell_fields.hpp"

namespace hexplanet {

/// Describes cells, each as a line of JSON whose numbers read back exactly.
class CellRecords {
public:
    /// Without the terrain fields.
    explicit CellRecords(const Grid& grid);
    /// The planet must outlive it.
    explicit CellRecords(const Planet& planet);

    /// Throws std::out_of_range for a cell outside the grid.
    std::string of(Cell cell) const;

private:
    Grid grid_;
    CellFields fields_;
};

} // namespace hexplanet
