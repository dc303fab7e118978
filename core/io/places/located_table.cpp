#include "io/places/located_table.hpp"

#include "io/places/geojson_points.hpp"
#include "io/places/place_rows.hpp"
#include "io/places/placeless_rows.hpp"
#include "io/text/csv_field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace hexplanet {
namespace {

using Text = std::string_view;

constexpr std::size_t rows_per_piece = 4096;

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

/// Gathers rows into pieces, so that their cells are found together.
class TableWriter {
public:
    TableWriter(const Grid& grid, ColumnNames names) : grid_(grid) {
        for (const std::string& name : names) {
            add_field(name, false);
        }
        pieces_.push_back(fields_ + "id,r,s,t\n");
        fields_.clear();
    }

    void add_field(Text field, bool is_coordinate) {
        append_csv_field(fields_, field, is_coordinate);
        fields_ += ',';
    }

    void end_row(const std::optional<LatLon>& place) {
        rows_.push_back({fields_.size(), place.has_value()});
        if (place) {
            places_.push_back(*place);
        }
        if (rows_.size() == rows_per_piece) {
            end_piece();
        }
    }

    LocatedTable finish(const PlacelessRows& placeless) && {
        end_piece();
        LocatedTable table{std::move(pieces_), {}};
        if (!placeless.empty()) {
            table.notes.push_back(placeless.text() + ", and so no cell");
        }
        return table;
    }

private:
    struct Row {
        std::size_t fields_end;
        bool has_place;
    };

    void end_piece() {
        std::vector<Cell> cells(places_.size());
        grid_.cells_at(places_, cells);
        std::string& piece = pieces_.emplace_back();
        piece.reserve(fields_.size() + rows_.size() * sizeof("2684354561,16384,32768,4"));
        auto cell = cells.begin();
        std::size_t start = 0;
        for (const Row& row : rows_) {
            piece.append(fields_, start, row.fields_end - start);
            start = row.fields_end;
            if (row.has_place) {
                append_cell(piece, grid_, *cell++);
            } else {
                piece += ",,,\n";
            }
        }
        fields_.clear();
        rows_.clear();
        places_.clear();
    }

    const Grid& grid_;
    std::vector<std::string> pieces_;
    std::string fields_;
    std::vector<Row> rows_;
    std::vector<LatLon> places_;
};

LocatedTable from_rows(Text text, const ChosenColumns& chosen, const Grid& grid,
                       Progress& progress) {
    PlaceRows rows(text, chosen, progress);
    const TableHeader& header = rows.header();
    TableWriter writer(grid, header.names);
    PlacelessRows placeless("line", "coordinates");
    while (rows.next()) {
        for (std::size_t column = 0; column < header.names.size(); ++column) {
            // Only what was read as degrees is known to be no formula.
            writer.add_field(rows.field(column), rows.place() && (column == header.latitude() ||
                                                                  column == header.longitude()));
        }
        writer.end_row(rows.place());
        if (!rows.place()) {
            placeless.add(rows.line());
        }
    }
    return std::move(writer).finish(placeless);
}

LocatedTable from_geojson(Text text, const ChosenColumns& chosen, const Grid& grid,
                          Progress& progress) {
    const GeoJsonPoints points = read_geojson_points(text, progress);
    std::vector<std::string> names = points.properties.columns;
    std::vector<Text> fields(names.size());
    names.insert(names.end(), {"lat", "lon"});
    TableWriter writer(grid, names);
    PlacelessRows placeless("feature", "point");
    for (std::size_t row = 0; row < points.rows.size(); ++row) {
        std::ranges::fill(fields, Text());
        for (const auto& [column, value] : points.properties.of(row)) {
            fields[column] = value;
        }
        for (const Text field : fields) {
            writer.add_field(field, false);
        }
        const auto& [feature, place] = points.rows[row];
        writer.add_field(place ? fmt::format("{}", place->lat) : "", true);
        writer.add_field(place ? fmt::format("{}", place->lon) : "", true);
        writer.end_row(place);
        if (!place) {
            placeless.add(feature);
        }
    }
    LocatedTable table = std::move(writer).finish(placeless);
    if (!chosen.latitude.empty()) {
        table.notes.emplace_back(idle_columns_note);
    }
    return table;
}

} // namespace

LocatedTable locate_points(const std::filesystem::path& file, const TableOptions& options,
                           const Grid& grid, Progress& progress) {
    LocatedTable table;
    read_table_text(file, options.encoding, [&](Text text) {
        table = begins_as_json(text) ? from_geojson(text, options.columns, grid, progress)
                                     : from_rows(text, options.columns, grid, progress);
    });
    return table;
}

} // namespace hexplanet
