#include "world/file/planet_points.hpp"

#include "base/text/json_text.hpp"
#include "world/file/planet_sources.hpp"

#include <limits>
#include <utility>

namespace hexplanet {
namespace {

using Text = std::string_view;

/// Takes a block apart from its start, and refuses one that holds too little or too much.
template <class Values>
class Pieces {
public:
    Pieces(Values values, const char* what) : values_(std::move(values)), what_(what) {}

    auto take(std::size_t count) {
        if (count > values_.size() - taken_) {
            throw DamagedPlanet(std::string("a point's ") + what_ + " is missing");
        }
        taken_ += count;
        return std::span(values_).subspan(taken_ - count, count);
    }
    Text take_text(std::size_t bytes) { return {take(bytes).data(), bytes}; }
    void require_end() const {
        if (taken_ < values_.size()) {
            throw DamagedPlanet(std::string("a ") + what_ + " belongs to no point");
        }
    }

private:
    Values values_;
    const char* what_;
    std::size_t taken_ = 0;
};

void write_properties(BlockWriter& blocks, const PointTable& table) {
    std::string columns;
    for (const std::string& name : table.properties.columns) {
        columns += name + '\0';
    }
    std::vector<std::uint32_t> sizes;
    std::string texts;
    for (std::size_t row = 0; row < table.points.size(); ++row) {
        const std::vector<PointProperties::Value> values = table.properties.of(row);
        sizes.push_back(static_cast<std::uint32_t>(values.size()));
        for (const auto& [column, text] : values) {
            sizes.push_back(static_cast<std::uint32_t>(column));
            sizes.push_back(static_cast<std::uint32_t>(text.size()));
            texts += text;
        }
    }
    blocks.write("points.columns", columns);
    blocks.write("points.value_sizes", sizes);
    blocks.write("points.values", texts);
}

std::vector<std::string> read_columns(BlockReader& blocks) {
    const std::string block = blocks.text("points.columns", PointProperties::max_bytes);
    std::vector<std::string> names;
    for (Text rest = block; !rest.empty();) {
        const std::size_t end = rest.find('\0');
        if (end == Text::npos || names.size() == PointProperties::max_columns) {
            throw DamagedPlanet("the list of the points' columns does not end");
        }
        names.push_back(sound_text(rest.substr(0, end)));
        rest.remove_prefix(end + 1);
    }
    return distinct_names(names);
}

PointProperties read_properties(BlockReader& blocks, std::size_t rows) {
    PointProperties properties;
    properties.columns = read_columns(blocks);
    // A value takes four bytes of memory or more, and two numbers here.
    Pieces sizes(
        blocks.at_most<std::uint32_t>("points.value_sizes", rows + PointProperties::max_bytes / 2),
        "property");
    Pieces texts(blocks.text("points.values", PointProperties::max_bytes), "property");
    std::vector<std::size_t> last_row_of(properties.columns.size(), rows);
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::uint32_t left = sizes.take(1)[0]; left > 0; --left) {
            const std::size_t column = sizes.take(1)[0];
            if (column >= last_row_of.size() || std::exchange(last_row_of[column], row) == row) {
                throw DamagedPlanet("a point's property has no column of its own");
            }
            properties.add(row, {column, sound_text(texts.take_text(sizes.take(1)[0]))});
        }
    }
    sizes.require_end();
    texts.require_end();
    return properties;
}

} // namespace

void write_point_blocks(BlockWriter& blocks, const PointTable& table) {
    std::vector<LatLon> places;
    std::vector<std::uint32_t> label_sizes;
    std::string labels;
    for (const Point& point : table.points) {
        places.push_back(point.place);
        label_sizes.push_back(static_cast<std::uint32_t>(point.label.size()));
        labels += point.label;
    }
    blocks.write("points.name", table.name);
    blocks.write("points", places);
    blocks.write("points.label_sizes", label_sizes);
    blocks.write("points.labels", labels);
    if (!table.properties.columns.empty()) {
        write_properties(blocks, table);
    }
}

PointTable read_point_blocks(BlockReader& blocks) {
    PointTable table{sound_text(blocks.text("points.name", max_saved_text_bytes)), {}};
    const auto places = blocks.at_most<LatLon>("points", PointTable::max_points);
    const auto label_sizes = blocks.exactly<std::uint32_t>("points.label_sizes", places.size());
    Pieces labels(blocks.text("points.labels", std::numeric_limits<std::uint32_t>::max()), "label");

    table.points.reserve(places.size());
    for (std::size_t k = 0; k < places.size(); ++k) {
        static_cast<void>(to_direction(places[k]));
        table.points.push_back({places[k], sound_text(labels.take_text(label_sizes[k]))});
    }
    labels.require_end();
    if (blocks.next_is("points.columns")) {
        table.properties = read_properties(blocks, places.size());
    }
    return table;
}

} // namespace hexplanet
