#include "io/tables/geojson.hpp"

#include "base/system/atomic_file.hpp"
#include "io/tables/cell_fields.hpp"
#include "io/tables/map_outline.hpp"

namespace hexplanet {
namespace {

using namespace std::string_view_literals;

void append_degrees(TextBuffer& text, std::int64_t units) {
    if (units < 0) {
        text.push_back('-');
    }
    append_integer(text, std::abs(units) / MapPoint::per_degree);
    // A leading 1 keeps the fraction's zeros, and then makes way for the point.
    const std::size_t point = text.size();
    append_integer(text, MapPoint::per_degree + std::abs(units) % MapPoint::per_degree);
    text[point] = '.';
}

void append_position(TextBuffer& text, MapPoint point) {
    text.push_back('[');
    append_degrees(text, point.lon);
    text.push_back(',');
    append_degrees(text, point.lat);
    text.push_back(']');
}

void append_polygon(TextBuffer& text, const MapRing& ring) {
    text.append("[["sv);
    for (const MapPoint point : ring) {
        append_position(text, point);
        text.push_back(',');
    }
    append_position(text, ring.front());
    text.append("]]"sv);
}

void append_geometry(TextBuffer& text, const MapOutline& outline) {
    if (outline.beyond.empty()) {
        text.append(R"({"type":"Polygon","coordinates":)"sv);
        append_polygon(text, outline.ring);
    } else {
        text.append(R"({"type":"MultiPolygon","coordinates":[)"sv);
        append_polygon(text, outline.ring);
        text.push_back(',');
        append_polygon(text, outline.beyond);
        text.push_back(']');
    }
    text.push_back('}');
}

} // namespace

void write_geojson(const std::filesystem::path& file, const Planet& planet, Progress& progress) {
    const CellFields fields = planet_fields(planet, json_notation);
    const auto append_feature = [&](TextBuffer& text, Cell cell) {
        text.append(R"({"type":"Feature","id":)"sv);
        append_integer(text, cell.id);
        text.append(R"(,"properties":{)"sv);
        append_json_members(text, fields, cell);
        text.append(R"(},"geometry":)"sv);
        append_geometry(text, map_outline(planet.grid, cell));
        text.push_back('}');
    };
    write_atomically(file, [&](std::FILE* stream) {
        write_bytes(stream, "{\"type\":\"FeatureCollection\",\"features\":[\n");
        write_each_cell(stream, planet.grid, ",\n", {progress}, append_feature);
        write_bytes(stream, "\n]}\n");
    });
}

} // namespace hexplanet
