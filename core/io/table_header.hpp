#pragma once

#include "io/row_splitter.hpp"

#include <optional>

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
    std::size_t latitude = 0;
    std::size_t longitude = 0;

    /// The rows below the header.
    RowSplitter rows() const;
};

/// The first row that some separator splits into a latitude and a longitude column. Throws
/// std::runtime_error if there is none, or if it is ambiguous.
TableHeader find_header(std::string_view text);

/// The column with a label's usual name, or else the first whose leading rows hold text.
std::optional<std::size_t> find_label_column(const TableHeader& header);

} // namespace hexplanet
