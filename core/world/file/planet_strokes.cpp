#include "world/file/planet_strokes.hpp"

#include "world/file/planet_sources.hpp"

namespace hexplanet {
namespace {

struct StrokeHead {
    std::uint16_t n = 0;
    Layout layout = Layout::even;
    Stroke::Kind kind = Stroke::Kind::tile;
};

struct ShapeHead {
    double width_rad = 0;
    std::int32_t height_m = 0;
    std::uint32_t kind = 0;
};

Shape read_shape(BlockReader& blocks) {
    const ShapeHead head = blocks.exactly<ShapeHead>("shape", 1).front();
    if (head.kind >= shape_kind_names().size()) {
        throw NewerPlanet("it holds an unknown kind of shape");
    }
    return {static_cast<Shape::Kind>(head.kind),
            blocks.at_most<LatLon>("shape.path", Shape::max_points), head.width_rad, head.height_m};
}

Stroke read_stroke(BlockReader& blocks) {
    const StrokeHead head = blocks.exactly<StrokeHead>("stroke", 1).front();
    if (head.kind > Stroke::Kind::shape || head.layout > Layout::classic) {
        throw NewerPlanet("it holds an unknown kind of edit");
    }
    if (head.kind == Stroke::Kind::shape) {
        return Stroke::of(read_shape(blocks));
    }
    Stroke stroke{Grid(head.n, head.layout), head.kind};
    if (stroke.has_tile()) {
        stroke.tile = blocks.text("stroke.tile", max_saved_text_bytes);
    }
    stroke.cells = blocks.at_most<Cell>("stroke.cells", EditLimits::max_stroke_cells);
    if (stroke.has_elevations()) {
        stroke.elevations_m =
            blocks.exactly<std::int16_t>("stroke.elevations", stroke.cells.size());
    }
    return stroke;
}

} // namespace

void write_strokes(BlockWriter& blocks, const Edits& edits) {
    for (const auto& stroke : edits) {
        validate(*stroke);
        blocks.write("stroke", std::array{StrokeHead{static_cast<std::uint16_t>(stroke->grid.n()),
                                                     stroke->grid.layout(), stroke->kind}});
        if (const std::optional<Shape>& shape = stroke->shape) {
            blocks.write("shape", std::array{ShapeHead{shape->width_rad, shape->height_m,
                                                       static_cast<std::uint32_t>(shape->kind)}});
            blocks.write("shape.path", shape->path);
            continue;
        }
        if (stroke->has_tile()) {
            blocks.write("stroke.tile", stroke->tile);
        }
        blocks.write("stroke.cells", stroke->cells);
        if (stroke->has_elevations()) {
            blocks.write("stroke.elevations", stroke->elevations_m);
        }
    }
}

Edits read_strokes(BlockReader& blocks, const Grid& grid) {
    EditLimits limits(grid);
    Edits edits;
    while (blocks.next_is("stroke")) {
        limits.add(*edits.emplace_back(std::make_shared<const Stroke>(read_stroke(blocks))));
    }
    return edits;
}

} // namespace hexplanet
