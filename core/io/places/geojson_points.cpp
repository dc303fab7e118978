#include "io/places/geojson_points.hpp"

#include "base/text/json_text.hpp"
#include "io/places/column_names.hpp"
#include "io/text/degrees_text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace hexplanet {
namespace {

using Json = nlohmann::ordered_json;
using Event = Json::parse_event_t;
using Text = std::string_view;

/// Copying and printing a value recurse.
constexpr int max_depth = 100;
constexpr Text top_keys[] = {"type",       "features", "geometry",   "geometries",
                             "properties", "id",       "coordinates"};
constexpr Text other_shapes[] = {"LineString", "MultiLineString", "Polygon", "MultiPolygon"};

Text text_of(const Json& value) {
    return value.is_string() ? Text(value.get_ref<const std::string&>()) : Text();
}

/// Null if it is missing.
const Json& member(const Json& object, const char* key) {
    static const Json null;
    const auto found = object.find(key);
    return found == object.end() ? null : *found;
}

Text after_white_space(Text text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

class Reader {
public:
    explicit Reader(Progress& progress) : progress_(progress) {}

    GeoJsonPoints read(Text text) && {
        const Json top = parse(text);
        if (!has_list_) {
            if (!member(top, "type").is_string() || member(top, "type") == "Topology") {
                throw std::runtime_error("it is JSON, but not GeoJSON; give a FeatureCollection "
                                         "of points, or a CSV table");
            }
            add_feature(top);
        }
        points_.properties.columns = property_names(points_.properties.columns);
        return std::move(points_);
    }

private:
    Json parse(Text text) {
        try {
            return Json::parse(text, std::bind_front(&Reader::keeps, this), true, true);
        } catch (const Json::exception& error) {
            const Text what = error.what();
            throw std::runtime_error(fmt::format("{:.300}; GeoJSON must be one whole JSON value",
                                                 sound_text(what.substr(what.find(' ') + 1))));
        }
    }

    /// Takes each listed feature as it ends, and has the parser drop it.
    bool keeps(int depth, Event event, const Json& parsed) {
        progress_.check();
        if (depth > max_depth) {
            throw std::runtime_error(
                fmt::format("it nests over {} deep; give plain GeoJSON", max_depth));
        }
        if (event == Event::key && depth == 1) {
            in_features_ = parsed == "features";
            return std::ranges::count(top_keys, text_of(parsed)) > 0;
        }
        if (event == Event::array_start && (depth == 0 || (depth == 1 && in_features_))) {
            has_list_ = in_features_ = true;
            feature_depth_ = depth + 1;
        }
        const bool ends_value =
            event == Event::object_end || event == Event::array_end || event == Event::value;
        if (ends_value && in_features_ && depth == feature_depth_ && !parsed.is_discarded()) {
            add_feature(parsed);
            return false;
        }
        return true;
    }

    [[noreturn]] void refuse(Text cause_and_remedy) const {
        throw std::runtime_error(fmt::format("feature {}: {}", features_, cause_and_remedy));
    }

    void add_feature(const Json& feature) {
        ++features_;
        const bool is_bare_geometry =
            member(feature, "type") != "Feature" && !feature.contains("geometry");
        const std::size_t first_row = points_.rows.size();
        if (const Json& geometry = is_bare_geometry ? feature : member(feature, "geometry");
            !geometry.is_null()) {
            add_geometry(geometry);
        }
        if (points_.rows.size() == first_row) {
            add_row(std::nullopt);
        }
        const Json& properties = member(feature, "properties");
        for (std::size_t row = first_row; row < points_.rows.size(); ++row) {
            progress_.check();
            if (properties.is_object()) {
                for (const auto& [name, value] : properties.get_ref<const Json::object_t&>()) {
                    add_property(row, name, value);
                }
            }
            if (feature.contains("id") && !properties.contains("id")) {
                add_property(row, "id", feature["id"]);
            }
        }
    }

    void add_geometry(const Json& geometry) {
        const Text type = text_of(member(geometry, "type"));
        const Json& coordinates = member(geometry, "coordinates");
        if (type == "Point") {
            add_position(coordinates);
        } else if (type == "MultiPoint") {
            for (const Json& position : coordinates) {
                add_position(position);
            }
        } else if (type == "GeometryCollection") {
            for (const Json& part : member(geometry, "geometries")) {
                add_geometry(part);
            }
        } else if (std::ranges::count(other_shapes, type) == 0) {
            refuse(R"(it has no geometry of GeoJSON's; write a place as in )"
                   R"({"type": "Point", "coordinates": [2.35, 48.86]})");
        }
    }

    void add_position(const Json& position) {
        if (std::ranges::all_of(position, &Json::is_null)) {
            return;
        }
        if (!position.is_array() || position.size() < 2) {
            refuse("its coordinates are no list of two numbers; write them as in [2.35, 48.86]");
        }
        const LatLon place{degrees(position[1]), degrees(position[0])};
        if (std::max(std::abs(place.lat), std::abs(place.lon)) > 360) {
            refuse(fmt::format("[{}, {}] seem to be metres or feet on a projected map; save the "
                               "file again in degrees (WGS 84, EPSG:4326)",
                               place.lon, place.lat));
        }
        if (std::abs(place.lat) > 90) {
            refuse(fmt::format("latitude {} is beyond ±90; GeoJSON puts the longitude first",
                               place.lat));
        }
        add_row(place);
    }

    double degrees(const Json& value) const {
        if (value.is_number()) {
            return value.get<double>();
        }
        const std::optional<WrittenAngle> angle = read_angle(text_of(value));
        if (!angle || angle->hemisphere != 0) {
            refuse(fmt::format("{:.40} is not a number of degrees; write it as in -33.9",
                               value.dump()));
        }
        return angle->degrees;
    }

    void add_row(std::optional<LatLon> place) {
        if (points_.rows.size() == PointTable::max_points) {
            refuse(fmt::format("a file holds up to {} places; split it", PointTable::max_points));
        }
        points_.rows.push_back({features_, place});
    }

    void add_property(std::size_t row, const std::string& name, const Json& value) {
        std::vector<std::string>& names = points_.properties.columns;
        const auto [entry, is_new] = columns_.try_emplace(name, names.size());
        if (is_new && names.size() == PointProperties::max_columns) {
            refuse(fmt::format("the features have over {} properties; delete some", names.size()));
        }
        if (is_new) {
            names.push_back(sound_text(name));
        }
        if (value.is_null()) {
            return;
        }
        const std::size_t column = entry->second;
        const std::string text = value.is_string() ? sound_text(text_of(value)) : value.dump();
        points_.properties.add(row, {column, text});
        if (column < points_.first_text_column.value_or(names.size()) && value.is_string() &&
            !without_spaces(text).empty() && !is_number(text)) {
            points_.first_text_column = column;
        }
    }

    Progress& progress_;
    GeoJsonPoints points_;
    std::unordered_map<std::string, std::size_t> columns_;
    std::size_t features_ = 0;
    bool has_list_ = false;
    bool in_features_ = false;
    /// Of the list's items, once it has begun.
    int feature_depth_ = -1;
};

} // namespace

bool begins_as_json(Text text) {
    text = after_white_space(text);
    // The parser skips comments, and says what is wrong with a pasted code fence.
    if (text.starts_with("//") || text.starts_with("/*") || text.starts_with("```")) {
        text = after_white_space(text.substr(std::min(text.size(), text.find("\n{"))));
    }
    if (text.starts_with('[')) {
        text = after_white_space(text.substr(1));
    }
    return text.starts_with('{') && after_white_space(text.substr(1)).starts_with('"');
}

bool begins_as_geojson(Text text) {
    bool has_themes = false;
    bool has_features = false;
    const auto look = [&](int depth, Event event, const Json& parsed) {
        if (event == Event::key) {
            has_themes |= depth == 1 && parsed == "themes";
            has_features |= parsed == "features" || parsed == "geometry" || parsed == "coordinates";
        }
        return event != Event::key;
    };
    static_cast<void>(Json::parse(text, look, false, true).empty());
    return has_features && !has_themes;
}

GeoJsonPoints read_geojson_points(Text text, Progress& progress) {
    return Reader(progress).read(text);
}

} // namespace hexplanet
