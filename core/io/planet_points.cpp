#include "io/planet_points.hpp"

#include "io/planet_sources.hpp"

#include <limits>

namespace hexplanet {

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
}

PointTable read_point_blocks(BlockReader& blocks) {
    PointTable table{blocks.text("points.name", max_saved_text_bytes), {}};
    const auto places = blocks.at_most<LatLon>("points", PointTable::max_points);
    const auto label_sizes = blocks.exactly<std::uint32_t>("points.label_sizes", places.size());
    const std::string labels =
        blocks.text("points.labels", std::numeric_limits<std::uint32_t>::max());

    table.points.reserve(places.size());
    std::size_t start = 0;
    for (std::size_t k = 0; k < places.size(); ++k) {
        static_cast<void>(to_direction(places[k]));
        table.points.push_back({places[k], labels.substr(start, label_sizes[k])});
        start += label_sizes[k];
        if (start > labels.size()) {
            throw DamagedPlanet("a point's label is missing");
        }
    }
    if (start < labels.size()) {
        throw DamagedPlanet("a label belongs to no point");
    }
    return table;
}

} // namespace hexplanet
