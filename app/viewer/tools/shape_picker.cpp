#include "viewer/tools/shape_picker.hpp"

#include "viewer/wording.hpp"

namespace hexplanet {
namespace {

bool is_shape(const std::shared_ptr<const Stroke>& stroke) {
    return stroke->shape.has_value();
}

std::vector<Trace> traces_of(const Shape& shape) {
    GroundLine path(shape.path.size());
    std::ranges::transform(shape.path, path.begin(), to_direction);
    std::vector<Trace> traces{{line_through(path), selection_colour, 2.5F}};
    if (shape.width_rad > 0) {
        for (GroundLine& piece : outline_around(path, shape.width_rad / 2)) {
            traces.push_back({std::move(piece), selection_colour});
        }
    }
    return traces;
}

} // namespace

void ShapePicker::pick(const glm::dvec3& place, double slack_rad) {
    Edits shapes;
    std::ranges::copy_if(edits(), std::back_inserter(shapes), is_shape);
    std::optional<std::size_t> found = shape_at(shapes, place, slack_rad);
    if (const auto last = std::ranges::find(shapes, picked_);
        last != shapes.end() && shape_at({picked_}, place, slack_rad)) {
        const auto beneath = shape_at(Edits(shapes.begin(), last), place, slack_rad);
        found = beneath ? beneath : found;
    }
    picked_ = found ? shapes[*found] : nullptr;
    traces_ = picked_ && picked_->shape ? traces_of(*picked_->shape) : std::vector<Trace>();
}

std::optional<std::size_t> ShapePicker::index() const {
    const auto found = std::ranges::find(edits(), picked_);
    if (found == edits().end()) {
        return std::nullopt;
    }
    return std::count_if(edits().begin(), found, is_shape);
}

bool ShapePicker::remove() {
    document_.end_stroke();
    const std::optional<std::size_t> position = index();
    if (position) {
        document_.replace_edits(without_shape(edits(), *position));
    }
    return position.has_value();
}

std::string ShapePicker::description() const {
    if (!index() || !picked_->shape) {
        return {};
    }
    const Shape& shape = *picked_->shape;
    const bool lowers = shape.kind == Shape::Kind::raise && shape.height_m < 0;
    std::string text =
        capitalised(lowers ? "lower" : shape_kind_names()[static_cast<std::size_t>(shape.kind)]);
    if (shape.width_rad > 0) {
        text += ", " + km_text(shape.width_rad) + " wide";
    }
    if (shape.kind == Shape::Kind::range || shape.kind == Shape::Kind::raise) {
        text += ", " + grouped(std::abs(shape.height_m)) + " m";
    }
    return text;
}

void ShapePicker::show(ToolOverlay& overlay) const {
    if (index()) {
        overlay.traces.insert(overlay.traces.end(), traces_.begin(), traces_.end());
    }
}

} // namespace hexplanet
