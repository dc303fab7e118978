#pragma once

#include "io/table_header.hpp"

#include <hexplanet/grid.hpp>
#include <hexplanet/progress.hpp>

namespace hexplanet {

/// The rows of a table of places, each checked before it is given.
class PlaceRows {
public:
    /// The text must outlive the rows. Throws as find_header() does.
    PlaceRows(std::string_view text, Progress& progress);

    const TableHeader& header() const { return header_; }
    /// Moves to the next place; false at the end. Throws BadLine or Cancelled.
    bool next();
    LatLon place() const { return place_; }
    /// Empty where the row ends early. Valid until next().
    std::string_view field(std::size_t column) const {
        return column < rows_.fields().size() ? rows_.fields()[column] : std::string_view();
    }

private:
    struct Axis;

    void check_width() const;
    double read_degrees(std::size_t column, const Axis& axis) const;

    TableHeader header_;
    RowSplitter rows_;
    Progress& progress_;
    std::size_t named_columns_;
    std::size_t count_ = 0;
    LatLon place_;
};

} // namespace hexplanet
