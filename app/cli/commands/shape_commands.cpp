#include "cli/commands/shape_commands.hpp"

#include "cli/commands/edit_commands.hpp"
#include "cli/console.hpp"
#include "cli/options/values.hpp"
#include "cli/options/wanted_world.hpp"
#include "world/generation/stages.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/format.h>

#include <stdexcept>

namespace hexplanet {
namespace {

bool has_height(Shape::Kind kind) {
    return kind == Shape::Kind::range || kind == Shape::Kind::raise;
}

Shape::Kind parse_kind(std::string_view text) {
    try {
        return static_cast<Shape::Kind>(parse_name(text, shape_kind_names()));
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("KIND: {}, or remove", error.what()));
    }
}

/// All but the path.
Shape asked_shape(const ShapeRequest& request) {
    constexpr int usual_peaks_m = 4000;
    Shape shape{parse_kind(request.kind), {}};
    if (request.width_km) {
        shape.width_rad = *request.width_km / planet_radius_km;
    } else if (shape.kind != Shape::Kind::river) {
        throw std::invalid_argument(
            "the shape has no width; give it in kilometres, as in '--width 800'");
    }
    if (shape.kind == Shape::Kind::raise && !request.height_m) {
        throw std::invalid_argument(
            "raise needs a height; give it in metres, as in '--height 500', "
            "or a negative one to lower");
    }
    if (has_height(shape.kind)) {
        shape.height_m = request.height_m.value_or(usual_peaks_m);
    } else if (request.height_m) {
        print_message("note: only range and raise take account of --height");
    }
    return shape;
}

/// A cell's centre, but `@LAT,LON` as it is written.
LatLon parse_place(const Grid& grid, std::string text) {
    const Cell cell = grid.parse_cell(text);
    if (text.find('@') == std::string::npos) {
        return grid.lat_lon(cell);
    }
    std::erase_if(
        text, [](char c) { return std::string_view("@()[]\n").find(c) != std::string_view::npos; });
    return parse_pair<LatLon>(text);
}

World with_shape(Options& options, Shape shape, const std::vector<std::string>& cells) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    for_each_cell_text(cells, [&](std::string_view text) {
        if (shape.path.size() == Shape::max_points) {
            throw std::invalid_argument(
                fmt::format("a shape takes up to {} points; split it", Shape::max_points));
        }
        shape.path.push_back(parse_place(grid, std::string(text)));
    });
    if (shape.kind == Shape::Kind::river && shape.path.size() < 2) {
        throw std::invalid_argument("a river needs two CELLs or more; give its spring first");
    }
    validate(shape);
    World world = load_world(options);
    world.draw(shape);
    if (const std::optional<std::string> reason = why_dry(world, shape)) {
        print_message("note: " + *reason);
    }
    world.settle();
    return world;
}

std::size_t index_to_remove(const Options& options, const ShapeRequest& request) {
    if (request.cells.size() != 1 || request.width_km || request.height_m || !options.open_file) {
        throw std::invalid_argument("shape remove takes one INDEX and a planet; write it as in "
                                    "'shape remove 0 --open home.planet -o home.planet'");
    }
    try {
        if (const int index = parse_whole_number(request.cells.front()); index >= 0) {
            return index;
        }
        throw std::invalid_argument(fmt::format("'{}' is negative", request.cells.front()));
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(
            fmt::format("INDEX: {}; give one that 'shapes' lists", error.what()));
    }
}

World without_shape(const World& world, std::size_t index) {
    Progress unwatched;
    return remake_world(&world, world.recipe(), without_shape(world.edits(), index), unwatched);
}

std::string record_of(std::size_t index, const Shape& shape) {
    std::vector<std::string> path;
    path.reserve(shape.path.size());
    for (const LatLon place : shape.path) {
        path.push_back(fmt::format(R"({{"lat":{},"lon":{}}})", place.lat, place.lon));
    }
    // Fewer digits than a double has hide what storing the width as an angle does to it.
    const std::string width_km = fmt::format("{:.12g}", shape.width_rad * planet_radius_km);
    return fmt::format(R"({{"index":{},"kind":"{}","width_km":{},"height":{},"path":[{}]}})", index,
                       shape_kind_names()[static_cast<std::size_t>(shape.kind)],
                       shape.width_rad == 0 ? "null" : width_km,
                       has_height(shape.kind) ? std::to_string(shape.height_m) : "null",
                       fmt::join(path, ","));
}

} // namespace

void shape_command(Options& options, const ShapeRequest& request) {
    require_planet_file("shape", request.output);
    const bool removes = equal_ignoring_case(request.kind, "remove");
    const std::size_t index = removes ? index_to_remove(options, request) : 0;
    const Shape shape = removes ? Shape() : asked_shape(request);
    const OutputGuard guard(options, request.output);
    const World world = removes ? without_shape(load_world(options), index)
                                : with_shape(options, shape, request.cells);
    guard.check(world);
    Progress unwatched;
    save_world(world, request.output.file, unwatched);
}

void shapes_command(const Options& options) {
    std::size_t index = 0;
    for (const Shape& shape : shapes_of(load_world(options).edits())) {
        print_result(record_of(index++, shape));
    }
}

} // namespace hexplanet
