// The points of a GeoJSON file (RFC 7946).
#pragma once

#include <hexplanet/points.hpp>
#include <hexplanet/progress.hpp>

#include <optional>

namespace hexplanet {

/// A row for each point of each feature, and one for each feature that has none.
struct GeoJsonPoints {
    struct Row {
        /// Counted from 1.
        std::size_t feature;
        std::optional<LatLon> place;
    };

    std::vector<Row> rows;
    /// A value that is not a string is written as JSON.
    PointProperties properties;
    /// The first column that holds a string which is no number.
    std::optional<std::size_t> first_text_column;
};

inline constexpr std::string_view idle_columns_note =
    "GeoJSON's places are its points, so the LAT and LON of --columns have no effect";

/// Whether text begins as JSON objects do, and as no table does.
bool begins_as_json(std::string_view text);

/// Whether the start of a JSON file has the keys of GeoJSON, and so is no tile set.
bool begins_as_geojson(std::string_view text);

/// Reads a FeatureCollection, a Feature, a geometry or a list of features, holding one feature at a
/// time. Throws std::runtime_error that names the feature and the cause, or Cancelled.
GeoJsonPoints read_geojson_points(std::string_view text, Progress& progress);

} // namespace hexplanet
