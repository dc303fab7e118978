#include "io/point_table.hpp"

#include "io/csv_field.hpp"
#include "io/decoded_text.hpp"
#include "io/degrees_text.hpp"
#include "io/place_rows.hpp"
#include "world/read_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace hexplanet {
namespace {

using Text = std::string_view;

constexpr std::size_t rows_per_piece = 4096;

auto read_table(const std::filesystem::path& file, const std::string& encoding, Progress& progress,
                const auto& read) {
    const auto refusal = [&](Text cause) {
        return std::runtime_error(fmt::format("cannot read '{}': {}", file.string(), cause));
    };
    std::string bytes;
    try {
        bytes = read_file(file, max_point_file_bytes);
    } catch (const std::runtime_error& error) {
        throw refusal(fmt::format("{}; choose a CSV file of at most {} MB", error.what(),
                                  max_point_file_bytes >> 20));
    }
    try {
        const DecodedText text(std::move(bytes), encoding);
        PlaceRows rows(text.view(), progress);
        return read(rows);
    } catch (const std::runtime_error& error) {
        throw refusal(error.what());
    }
}

void append_field(std::string& out, Text field, bool is_coordinate) {
    append_csv_field(out, field, is_coordinate);
    out += ',';
}

void append_cell(std::string& out, const Grid& grid, Cell cell) {
    const Coords coords = grid.coords(cell);
    std::array<char, 48> letters{};
    char* end = letters.data();
    for (const std::int64_t number :
         std::array<std::int64_t, 4>{cell.id, coords.r, coords.s, coords.t}) {
        end = std::to_chars(end, end + 11, number).ptr;
        *end++ = ',';
    }
    end[-1] = '\n';
    out.append(letters.data(), end);
}

/// The next rows with their cells, which are found together; empty at the end.
std::string locate_piece(PlaceRows& rows, const Grid& grid) {
    const TableHeader& header = rows.header();
    std::string fields;
    std::vector<std::size_t> row_starts{0};
    std::vector<LatLon> places;
    while (places.size() < rows_per_piece && rows.next()) {
        for (std::size_t column = 0; column < header.names.size(); ++column) {
            append_field(fields, rows.field(column),
                         column == header.latitude || column == header.longitude);
        }
        row_starts.push_back(fields.size());
        places.push_back(rows.place());
    }
    std::vector<Cell> cells(places.size());
    grid.cells_at(places, cells);

    std::string piece;
    piece.reserve(fields.size() + cells.size() * sizeof("2684354561,16384,32768,4"));
    for (std::size_t row = 0; row < cells.size(); ++row) {
        piece.append(fields, row_starts[row], row_starts[row + 1] - row_starts[row]);
        append_cell(piece, grid, cells[row]);
    }
    return piece;
}

} // namespace

PointTable read_points(const std::filesystem::path& file, const std::string& encoding,
                       Progress& progress) {
    return read_table(file, encoding, progress, [&](PlaceRows& rows) {
        PointTable table{file.filename().string(), {}};
        const std::optional<std::size_t> label = find_label_column(rows.header());
        while (rows.next()) {
            table.points.push_back(
                {rows.place(), std::string(label ? without_spaces(rows.field(*label)) : "")});
        }
        return table;
    });
}

std::vector<std::string> locate_points(const std::filesystem::path& file,
                                       const std::string& encoding, const Grid& grid,
                                       Progress& progress) {
    return read_table(file, encoding, progress, [&](PlaceRows& rows) {
        std::string piece;
        for (const std::string& name : rows.header().names) {
            append_field(piece, name, false);
        }
        piece += "id,r,s,t\n";
        std::vector<std::string> pieces;
        for (; !piece.empty(); piece = locate_piece(rows, grid)) {
            pieces.push_back(std::move(piece));
        }
        return pieces;
    });
}

} // namespace hexplanet
