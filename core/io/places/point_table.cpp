#include "io/places/point_table.hpp"

#include "base/text/json_text.hpp"
#include "io/places/geojson_points.hpp"
#include "io/places/place_rows.hpp"
#include "io/places/placeless_rows.hpp"
#include "io/text/degrees_text.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

using Text = std::string_view;

/// Sorts the fields of a table into labels and properties.
class TableBuilder {
public:
    /// The columns in `coordinates` are dropped.
    TableBuilder(ColumnNames names, std::optional<std::size_t> label,
                 const std::vector<std::size_t>& coordinates)
        : label_(label), property_of_(names.size()) {
        std::vector<std::string> distinct = property_names(names);
        for (std::size_t column = 0; column < names.size(); ++column) {
            if (column != label && std::ranges::count(coordinates, column) == 0) {
                property_of_[column] = table_.properties.columns.size();
                table_.properties.columns.push_back(std::move(distinct[column]));
            }
        }
    }

    void add_place(LatLon place) { table_.points.push_back({place, {}}); }

    /// To the last place.
    void add_field(std::size_t column, Text field) {
        if (column == label_) {
            table_.points.back().label = without_spaces(field);
        } else if (const std::optional<std::size_t> property = property_of_[column]) {
            table_.properties.add(table_.points.size() - 1, {*property, without_spaces(field)});
        }
    }

    ImportedPoints finish(const PlacelessRows& skipped) && {
        if (skipped.empty()) {
            return {std::move(table_), {}};
        }
        if (table_.points.empty()) {
            throw std::runtime_error("it holds no place, as " + skipped.text() +
                                     "; give each a latitude and a longitude");
        }
        return {std::move(table_), {skipped.text() + "; skipped"}};
    }

private:
    PointTable table_;
    std::optional<std::size_t> label_;
    std::vector<std::optional<std::size_t>> property_of_;
};

ImportedPoints from_rows(Text text, const ChosenColumns& chosen, Progress& progress) {
    PlaceRows rows(text, chosen, progress);
    const TableHeader& header = rows.header();
    TableBuilder builder(header.names, find_label_column(header, chosen),
                         {header.latitude(), header.longitude()});
    PlacelessRows skipped("line", "coordinates");
    while (rows.next()) {
        if (const std::optional<LatLon>& place = rows.place()) {
            builder.add_place(*place);
            const Fields fields = rows.fields();
            for (std::size_t column = 0; column < fields.size(); ++column) {
                builder.add_field(column, fields[column]);
            }
        } else {
            skipped.add(rows.line());
        }
    }
    return std::move(builder).finish(skipped);
}

ImportedPoints from_geojson(Text text, const ChosenColumns& chosen, Progress& progress) {
    const GeoJsonPoints points = read_geojson_points(text, progress);
    const ColumnNames names = points.properties.columns;
    const std::optional<std::size_t> named = named_label_column(names, chosen);
    TableBuilder builder(names, named ? named : points.first_text_column, {});
    PlacelessRows skipped("feature", "point");
    for (std::size_t row = 0; row < points.rows.size(); ++row) {
        if (const auto& [feature, place] = points.rows[row]; place) {
            builder.add_place(*place);
            for (const auto& [column, value] : points.properties.of(row)) {
                builder.add_field(column, value);
            }
        } else {
            skipped.add(feature);
        }
    }
    ImportedPoints imported = std::move(builder).finish(skipped);
    if (!chosen.latitude.empty()) {
        imported.notes.emplace_back(idle_columns_note);
    }
    return imported;
}

} // namespace

ImportedPoints read_points(const std::filesystem::path& file, const TableOptions& options,
                           Progress& progress) {
    ImportedPoints imported;
    read_table_text(file, options.encoding, [&](Text text) {
        imported = begins_as_json(text) ? from_geojson(text, options.columns, progress)
                                        : from_rows(text, options.columns, progress);
    });
    imported.table.name = file == "-" ? "standard input" : sound_text(file.filename().string());
    return imported;
}

} // namespace hexplanet
