#pragma once

#include "io/places/table_header.hpp"

#include <hexplanet/grid.hpp>
#include <hexplanet/progress.hpp>

namespace hexplanet {

/// The rows of a table of places, each checked before it is given.
class PlaceRows {
public:
    /// The text must outlive the rows. Throws as find_header() does.
    PlaceRows(std::string_view text, const ChosenColumns& chosen, Progress& progress);

    const TableHeader& header() const { return header_; }
    /// Moves to the next row; false at the end. Throws BadLine or Cancelled.
    bool next();
    std::size_t line() const { return rows_.line(); }
    /// Nothing if the row leaves a coordinate out.
    const std::optional<LatLon>& place() const { return place_; }
    /// At most one a column, and fewer where the row ends early. Valid until next().
    Fields fields() const {
        return rows_.fields().first(std::min(rows_.fields().size(), header_.names.size()));
    }
    std::string_view field(std::size_t column) const {
        return column < rows_.fields().size() ? rows_.fields()[column] : std::string_view();
    }

private:
    struct Axis;

    void check_width() const;
    void check_for_totals(LatLon place);
    bool leaves_place_out() const;
    double read_degrees(std::size_t column, const Axis& axis) const;
    std::string remedy_beyond(double size_deg) const;

    TableHeader header_;
    RowSplitter rows_;
    Progress& progress_;
    std::size_t named_columns_;
    std::size_t count_ = 0;
    std::optional<LatLon> place_;
    LatLon sum_;
};

} // namespace hexplanet
