#include "io/table_header.hpp"

#include "io/decoded_text.hpp"
#include "io/degrees_text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hexplanet {
namespace {

using Text = std::string_view;

constexpr Text separators = ",;\t";
constexpr Text latitude_names[] = {"lat", "latitude", "decimallatitude"};
constexpr Text longitude_names[] = {"lon", "lng", "long", "longitude", "decimallongitude"};
/// Any other ending, such as "rad" or "W", may change what the numbers mean.
constexpr Text unit_names[] = {"",  "deg", "degrees", "dd",  "decimal", "decimaldegrees",
                               "n", "e",   "degn",    "dege"};
constexpr Text label_names[] = {"name", "label", "title", "city"};
constexpr std::size_t max_header_bytes = 1 << 18;
constexpr int rows_searched_for_text = 1000;

/// Its ASCII letters and digits, in lower case.
std::string plain_name(Text name) {
    std::string plain;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z') {
            plain += static_cast<char>(letter - 'A' + 'a');
        } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            plain += letter;
        }
    }
    return plain;
}

std::vector<std::size_t> columns_named(const std::vector<std::string>& names, Fields wanted) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < names.size(); ++column) {
        const std::string plain = plain_name(names[column]);
        if (std::ranges::any_of(wanted, [&](Text name) {
                return plain.starts_with(name) &&
                       std::ranges::count(unit_names, Text(plain).substr(name.size())) > 0;
            })) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// The row that begins on the text's first line; nothing if that is blank or not a row at all.
std::vector<std::string> leading_row(Text text, char separator) {
    try {
        RowSplitter rows(text.substr(0, max_header_bytes), separator, 0);
        if (rows.next() && rows.line() == 0) {
            return {rows.fields().begin(), rows.fields().end()};
        }
    } catch (const BadLine&) {
        // A title may hold any quotes, and so may a header split at the wrong separator.
    }
    return {};
}

std::optional<TableHeader> header_at(Text text, std::size_t line, char separator) {
    std::vector<std::string> names = leading_row(text, separator);
    const std::vector<std::size_t> latitudes = columns_named(names, latitude_names);
    const std::vector<std::size_t> longitudes = columns_named(names, longitude_names);
    if (latitudes.empty() || longitudes.empty()) {
        return std::nullopt;
    }
    const auto only = [&](const std::vector<std::size_t>& columns, Text axis) {
        if (columns.size() > 1) {
            throw BadLine(line, fmt::format("there are two {} columns, '{}' and '{}'; rename one",
                                            axis, names[columns[0]], names[columns[1]]));
        }
        return columns[0];
    };
    const std::size_t latitude = only(latitudes, "latitude");
    const std::size_t longitude = only(longitudes, "longitude");
    return TableHeader{text, line, separator, std::move(names), latitude, longitude};
}

/// Sorting a sheet can move its header down, and the rows above would pass for a title.
void refuse_places_above(Text text, const TableHeader& header) {
    for (std::size_t line = 1; line < header.line; ++line) {
        const std::vector<std::string> row = leading_row(text, header.separator);
        if (row.size() > std::max(header.latitude, header.longitude) &&
            read_angle(row[header.latitude]) && read_angle(row[header.longitude])) {
            throw BadLine(line, fmt::format("this place lies above the header on line {}; move "
                                            "the header to the top",
                                            header.line));
        }
        text.remove_prefix(first_line_bytes(text));
    }
}

} // namespace

RowSplitter TableHeader::rows() const {
    RowSplitter splitter(table, separator, line);
    splitter.next();
    return splitter;
}

TableHeader find_header(Text text) {
    Text rest = text;
    for (std::size_t line = 1; line <= TableHeader::max_title_lines + 1 && !rest.empty(); ++line) {
        for (const char separator : separators) {
            if (std::optional<TableHeader> header = header_at(rest, line, separator)) {
                refuse_places_above(text, *header);
                return std::move(*header);
            }
        }
        rest.remove_prefix(first_line_bytes(rest));
    }
    throw std::runtime_error("no header names a latitude and a longitude column; begin with a line "
                             "such as 'name,lat,lon', separated by commas, semicolons or tabs");
}

std::optional<std::size_t> find_label_column(const TableHeader& header) {
    for (const Text& name : label_names) {
        if (const auto columns = columns_named(header.names, {&name, 1}); !columns.empty()) {
            return columns.front();
        }
    }
    std::size_t first = header.names.size();
    RowSplitter rows = header.rows();
    for (int row = 0; row < rows_searched_for_text && rows.next(); ++row) {
        for (std::size_t column = 0; column < std::min(first, rows.fields().size()); ++column) {
            const Text field = without_spaces(rows.fields()[column]);
            if (column != header.latitude && column != header.longitude && !field.empty() &&
                !is_number(field)) {
                first = column;
            }
        }
    }
    return first < header.names.size() ? std::optional(first) : std::nullopt;
}

} // namespace hexplanet
