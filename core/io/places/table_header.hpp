#pragma once

#include "io/places/column_names.hpp"
#include "io/text/row_splitter.hpp"

#include <stdexcept>

namespace hexplanet {

/// The row that names the columns of a table of places.
struct TableHeader {
    /// How many lines may lie above it.
    static constexpr std::size_t max_title_lines = 1000;

    /// The text from the header on, and the number of its first line.
    std::string_view table;
    std::size_t line = 0;
    char separator = ',';
    std::vector<std::string> names;
    CoordinateColumns coordinates;

    std::size_t latitude() const { return coordinates.latitudes.front(); }
    std::size_t longitude() const { return coordinates.longitudes.front(); }
    /// The rows below the header.
    RowSplitter rows() const;
};

/// A table whose header does not settle which columns are its coordinates.
struct UnclearColumns : std::runtime_error {
    struct Candidate {
        std::string name;
        /// Its value in the first row.
        std::string sample;
    };

    UnclearColumns(const std::string& cause, std::vector<Candidate> columns)
        : std::runtime_error(cause), candidates(std::move(columns)) {}

    /// The columns that could hold degrees: at least two.
    std::vector<Candidate> candidates;
};

/// The row that some separator splits into one latitude and one longitude column. Throws
/// UnclearColumns, or else std::runtime_error, if there is none.
TableHeader find_header(std::string_view text, const ChosenColumns& chosen);

/// The named_label_column(), or else the first whose leading rows hold text.
std::optional<std::size_t> find_label_column(const TableHeader& header,
                                             const ChosenColumns& chosen);

} // namespace hexplanet
