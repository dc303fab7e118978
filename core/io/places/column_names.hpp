// What the names of a table's columns say about them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexplanet {

using ColumnNames = std::span<const std::string>;

/// The columns that the user chose. The reader finds those that are empty.
struct ChosenColumns {
    std::string latitude{};
    std::string longitude{};
    std::string label{};
};

/// Reads LAT,LON or LAT,LON,LABEL or ,,LABEL, quoted as CSV is. Throws std::invalid_argument.
ChosenColumns parse_columns(std::string_view text);

/// The columns that may hold each coordinate: both lists are empty, or neither is.
struct CoordinateColumns {
    /// From the surest on: lat and lon, stop_lat and stop_lon, X and Y.
    enum class Naming : std::uint8_t { plain, prefixed, axes };

    std::vector<std::size_t> latitudes;
    std::vector<std::size_t> longitudes;
    Naming naming = Naming::plain;
    /// What both names begin with, in plain letters.
    std::string prefix{};
};

CoordinateColumns coordinate_columns(ColumnNames names, const ChosenColumns& chosen);

/// The column that was chosen, or else one with a label's usual name, after `prefix` or alone.
/// Throws std::runtime_error if the chosen one is missing.
std::optional<std::size_t> named_label_column(ColumnNames names, const ChosenColumns& chosen,
                                              const std::string& prefix = "");

/// The names without their spaces, and made distinct.
std::vector<std::string> property_names(ColumnNames names);

/// The first few, for a message: 'a', 'b' and 3 more.
std::string quoted_names(ColumnNames names);

} // namespace hexplanet
