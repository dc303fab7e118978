#include "io/places/table_header.hpp"

#include "io/text/decoded_text.hpp"
#include "io/text/degrees_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

using Text = std::string_view;
using Row = std::vector<std::string>;
using Naming = CoordinateColumns::Naming;

constexpr Text separators = ",;\t";
constexpr std::size_t max_header_bytes = 1 << 18;
constexpr int rows_searched_for_text = 1000;

/// The row that begins on the text's first line; nothing if that is blank or not a row at all.
Row leading_row(Text text, char separator) {
    if (text.starts_with('\n') || text.starts_with('\r')) {
        return {};
    }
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

/// Offers each of the first lines as a header, split in each way, until one is accepted.
void try_headers(Text text, const auto& accept) {
    for (std::size_t line = 1; line <= TableHeader::max_title_lines + 1 && !text.empty(); ++line) {
        for (const char separator : separators) {
            if (accept(TableHeader{text, line, separator, leading_row(text, separator), {}})) {
                return;
            }
        }
        text.remove_prefix(first_line_bytes(text));
    }
}

bool is_place(const Row& row, const TableHeader& header) {
    return row.size() > std::max(header.latitude(), header.longitude()) &&
           read_angle(row[header.latitude()]) && read_angle(row[header.longitude()]);
}

/// A title such as 'Towns by latitude, by longitude' may pass for a header that is not plain, so
/// the last before the first place wins.
std::optional<TableHeader> likeliest_header(Text text, const ChosenColumns& chosen) {
    std::optional<TableHeader> likeliest;
    try_headers(text, [&](TableHeader header) {
        if (likeliest && header.separator == likeliest->separator &&
            is_place(header.names, *likeliest)) {
            return true;
        }
        header.coordinates = coordinate_columns(header.names, chosen);
        if (header.coordinates.latitudes.empty()) {
            return false;
        }
        likeliest = std::move(header);
        return likeliest->coordinates.naming == Naming::plain;
    });
    return likeliest;
}

/// The columns that have words in the header, and degrees in the line below.
std::vector<UnclearColumns::Candidate> candidates_of(const TableHeader& header) {
    const Row below =
        leading_row(header.table.substr(first_line_bytes(header.table)), header.separator);
    std::vector<UnclearColumns::Candidate> candidates;
    for (std::size_t column = 0; column < std::min(header.names.size(), below.size()); ++column) {
        const Text name = without_spaces(header.names[column]);
        const std::optional<WrittenAngle> angle = read_angle(below[column]);
        if (!name.empty() && !read_angle(name) && angle && std::abs(angle->degrees) <= 360) {
            candidates.push_back({std::string(name), below[column]});
        }
    }
    return candidates;
}

[[noreturn]] void refuse_missing_header(Text text, const ChosenColumns& chosen) {
    const std::string cause =
        chosen.latitude.empty()
            ? "no header names a latitude and a longitude column"
            : fmt::format("no header names both '{}' and '{}'", chosen.latitude, chosen.longitude);
    try_headers(text, [&](const TableHeader& header) {
        if (auto candidates = candidates_of(header); candidates.size() > 1) {
            throw UnclearColumns(fmt::format("{}; line {} has {}, so give --columns LAT,LON the "
                                             "names of two of those",
                                             cause, header.line, quoted_names(header.names)),
                                 std::move(candidates));
        }
        return false;
    });
    throw std::runtime_error(cause + "; begin with a line such as 'name,lat,lon', separated by "
                                     "commas, semicolons or tabs, and give places in degrees");
}

void refuse_rivals(const TableHeader& header, const std::vector<std::size_t>& columns, Text axis) {
    if (columns.size() < 2) {
        return;
    }
    const std::string& first = header.names[columns[0]];
    const std::string& second = header.names[columns[1]];
    const std::string cause = fmt::format(
        "line {}: there are two {} columns, '{}' and '{}'; {}", header.line, axis, first, second,
        first == second ? "rename one" : "choose with --columns LAT,LON");
    if (auto candidates = candidates_of(header); candidates.size() > 1 && first != second) {
        throw UnclearColumns(cause, std::move(candidates));
    }
    throw std::runtime_error(cause);
}

/// Sorting a sheet can move its header down, and the rows above would pass for a title.
void refuse_places_above(Text text, const TableHeader& header) {
    for (std::size_t line = 1; line < header.line; ++line) {
        if (is_place(leading_row(text, header.separator), header)) {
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

TableHeader find_header(Text text, const ChosenColumns& chosen) {
    std::optional<TableHeader> header = likeliest_header(text, chosen);
    if (!header) {
        refuse_missing_header(text, chosen);
    }
    refuse_rivals(*header, header->coordinates.latitudes, "latitude");
    refuse_rivals(*header, header->coordinates.longitudes, "longitude");
    if (header->latitude() == header->longitude()) {
        throw std::runtime_error(
            fmt::format("'{}' cannot be both the latitude and the longitude; name two columns",
                        header->names[header->latitude()]));
    }
    refuse_places_above(text, *header);
    return std::move(*header);
}

std::optional<std::size_t> find_label_column(const TableHeader& header,
                                             const ChosenColumns& chosen) {
    if (const auto named = named_label_column(header.names, chosen, header.coordinates.prefix)) {
        return named;
    }
    std::size_t first = header.names.size();
    RowSplitter rows = header.rows();
    for (int row = 0; row < rows_searched_for_text && rows.next(); ++row) {
        for (std::size_t column = 0; column < std::min(first, rows.fields().size()); ++column) {
            const Text field = without_spaces(rows.fields()[column]);
            if (column != header.latitude() && column != header.longitude() && !field.empty() &&
                !is_number(field)) {
                first = column;
            }
        }
    }
    return first < header.names.size() ? std::optional(first) : std::nullopt;
}

} // namespace hexplanet
