#include "viewer/tools/aiming.hpp"
#include "viewer/tools/shape_picker.hpp"
#include "viewer/tools/tool.hpp"
#include "viewer/wording.hpp"

#include <algorithm>
#include <array>

namespace hexplanet {
namespace {

/// One of the toolbar's kinds of shape, with the sizes that the user last gave it.
struct Pen {
    Shape::Kind kind;
    const char* hint;
    int width_km = 0;
    int height_m = 0;
    bool lowers = false;
};

constexpr std::string_view pen_names[] = {"Land",  "Sea",   "Range",  "Lake", "River",
                                          "Raise", "Lower", "Smooth", "Pick"};
constexpr std::array first_pens{
    Pen{Shape::Kind::land, "Drag to draw land", 3000},
    Pen{Shape::Kind::sea, "Drag to draw a sea", 1200},
    Pen{Shape::Kind::range, "Drag along the crest", 900, 5000},
    Pen{Shape::Kind::lake, "Drag to draw a lake", 500},
    Pen{Shape::Kind::river, "Drag downstream", 300},
    Pen{Shape::Kind::raise, "Drag to raise", 1200, 800},
    Pen{Shape::Kind::raise, "Drag to lower", 1200, 800, true},
    Pen{Shape::Kind::smooth, "Drag to smooth", 1200},
};

} // namespace

/// Draws shapes along the pointer's path, and picks them to be deleted.
class ShapeTool : public Tool {
public:
    using Tool::Tool;

    std::string_view name() const override { return "Shape"; }
    std::vector<HelpRow> help() const override {
        return {{"Right-click, Delete", "Pick a shape, and delete it"}};
    }
    std::vector<ToolOption> option_rows() override;
    std::string status() const override;

    bool works_by_dragging() const override { return !is_picking(); }
    bool press(const Aim& aim) override;
    /// Across the sky the path takes the shortest way.
    void drag(const Aim& aim) override;
    void release() override;
    void click(const Aim& aim) override;
    void second_click(const Aim& aim) override { pick(aim); }
    bool key(std::string_view typed) override;
    void dismiss() override { picker_.drop(); }
    void show(ToolOverlay& overlay) const override;
    void show_pointer(const Aim& aim, ToolOverlay& overlay) const override;
    void leave_world() override { picker_.drop(); }

private:
    bool is_picking() const { return position_ == std::ssize(pens_); }
    /// Only for use while it is not picking.
    const Pen& pen() const { return pens_.at(position_); }
    double width_rad() const { return pen().width_km / planet_radius_km; }
    ToolOption::WholeNumber width_control();
    void pick(const Aim& aim);
    void extend_to(const glm::dvec3& place);
    void sketch();
    Shape shape_in_hand() const;
    bool lies_at_sea() const;

    std::array<Pen, first_pens.size()> pens_ = first_pens;
    int position_ = 0;
    ShapePicker picker_{document()};
    /// Of the shape in hand.
    GroundLine path_;
    /// Where the pointer is, if that is too near to the path's end to be on it yet.
    std::optional<glm::dvec3> loose_end_;
};

ToolOption::WholeNumber ShapeTool::width_control() {
    return {pens_.at(position_).width_km, 20, 10'000, " km", true};
}

std::vector<ToolOption> ShapeTool::option_rows() {
    std::vector<ToolOption> rows{
        {"Kind", "What a stroke draws", ToolOption::Choice{position_, pen_names, 5}}};
    if (is_picking()) {
        rows.push_back(
            {"Delete the shape", "The Delete key does the same",
             ToolOption::Action{[this] { picker_.remove(); },
                                picker_.index() ? std::nullopt
                                                : std::optional<std::string>("None is picked")}});
        rows.push_back(clear_edits_row());
        return rows;
    }
    rows.push_back({pen().kind == Shape::Kind::river ? "Valley" : "Width",
                    "From side to side. The keys , and . change it.", width_control()});
    if (int& height_m = pens_.at(position_).height_m; pen().kind == Shape::Kind::range) {
        rows.push_back({"Height", "Of the highest peaks, above the sea",
                        ToolOption::WholeNumber{height_m, 500, 9000, " m", true}});
    } else if (pen().kind == Shape::Kind::raise) {
        rows.push_back({"By", "How far the middle of the stroke moves",
                        ToolOption::WholeNumber{height_m, 10, 6000, " m", true}});
    }
    return rows;
}

std::string ShapeTool::status() const {
    if (picker_.index()) {
        return picker_.description() + "; Delete removes it";
    }
    if (is_picking()) {
        return "Click a shape, and again for the one beneath";
    }
    return document().can_paint() ? pen().hint + std::string("; right-drag to move the view")
                                  : "Waiting for the planet";
}

bool ShapeTool::press(const Aim& aim) {
    if (is_picking() || !aim.cell || !document().begin_shape()) {
        return false;
    }
    picker_.drop();
    path_.clear();
    extend_to(place_drawn_at(scene(), *aim.cell, aim.pixel));
    return true;
}

void ShapeTool::drag(const Aim& aim) {
    // A point for each tremor of the hand would cost time, and show on a finer grid.
    constexpr double steps_per_width = 6;
    constexpr double least_step_px = 8;
    if (!aim.cell || !document().is_drawing_shape() || is_picking()) {
        return;
    }
    const glm::dvec3 place = place_drawn_at(scene(), *aim.cell, aim.pixel);
    const double moved_rad = arc_rad(path_.back(), place);
    const double least_rad = angle_of_pixels_rad(scene(), *aim.cell, least_step_px);
    if (moved_rad >= std::max(width_rad() / steps_per_width, least_rad)) {
        extend_to(place);
    } else {
        loose_end_ = moved_rad > least_rad / 3 ? std::optional(place) : std::nullopt;
    }
}

void ShapeTool::release() {
    if (loose_end_) {
        extend_to(*loose_end_);
    }
    document().lay_sketch();
    if (const std::optional<std::string> reason = document().is_drawing_shape() && !is_picking()
                                                      ? why_dry(document().world(), shape_in_hand())
                                                      : std::nullopt) {
        messages().add(Message::Kind::note, capitalised(*reason));
        if (lies_at_sea()) {
            return document().drop_shape();
        }
    }
    document().end_shape();
}

bool ShapeTool::lies_at_sea() const {
    const GroundLine line = path_.size() > 1 ? line_through(path_) : path_;
    return std::ranges::all_of(line, [&](const glm::dvec3& place) {
        return planet().is_sea(grid().cell_at(to_lat_lon(place)));
    });
}

void ShapeTool::extend_to(const glm::dvec3& place) {
    loose_end_.reset();
    if (path_.size() == Shape::max_points) {
        messages().add(Message::Kind::note, "That is as long as a shape can be; draw another");
        return document().end_shape();
    }
    path_.push_back(place);
    sketch();
}

void ShapeTool::sketch() {
    if (!document().is_drawing_shape() || is_picking() ||
        (pen().kind == Shape::Kind::river && path_.size() < 2)) {
        return;
    }
    document().sketch(shape_in_hand());
}

Shape ShapeTool::shape_in_hand() const {
    Shape shape{pen().kind, {}, width_rad(), pen().lowers ? -pen().height_m : pen().height_m};
    std::ranges::transform(path_, std::back_inserter(shape.path), to_lat_lon);
    return shape;
}

void ShapeTool::pick(const Aim& aim) {
    constexpr double slack_px = 8;
    if (!aim.cell) {
        return picker_.drop();
    }
    // A river is drawn through the centres of cells, which may be this far from its path.
    const double slack_rad =
        std::max(angle_of_pixels_rad(scene(), *aim.cell, slack_px), 0.6 * grid().cell_width_rad());
    picker_.pick(place_drawn_at(scene(), *aim.cell, aim.pixel), slack_rad);
}

void ShapeTool::click(const Aim& aim) {
    if (is_picking()) {
        pick(aim);
    }
}

bool ShapeTool::key(std::string_view typed) {
    if (typed == "Delete" || typed == "Backspace") {
        return picker_.remove();
    }
    if (is_picking() || !width_control().resize(typed)) {
        return false;
    }
    sketch();
    return true;
}

void ShapeTool::show(ToolOverlay& overlay) const {
    overlay.marks_hovered = false;
    picker_.show(overlay);
    // Rivers are worked out only when the stroke ends.
    if (document().is_drawing_shape() && !is_picking() && pen().kind == Shape::Kind::river) {
        overlay.traces.push_back({line_through(path_), {130, 200, 255}, 2.5F});
    }
}

void ShapeTool::show_pointer(const Aim& aim, ToolOverlay& overlay) const {
    if (is_picking() || !aim.cell) {
        return;
    }
    const std::array place{place_drawn_at(scene(), *aim.cell, aim.pixel)};
    for (GroundLine& piece : outline_around(place, width_rad() / 2)) {
        overlay.traces.push_back(
            {std::move(piece), document().can_paint() ? hover_colour : waiting_colour});
    }
    overlay.pointer_label = km_text(width_rad());
}

template std::unique_ptr<Tool> make_tool<ShapeTool>(const Workbench&);

} // namespace hexplanet
