#include "viewer/tools/tool.hpp"

namespace hexplanet {

/// Turns the cells that the pointer passes into connected strokes.
class BrushTool : public Tool {
public:
    /// Positions in the toolbar's choice.
    enum Kind : std::uint8_t { tile, raise, lower, flatten, obstacle, erase };

    struct Options {
        int kind = Kind::tile;
        int radius = 1;
        std::string tile = "grass";
        /// How far one stroke raises or lowers.
        int step_m = 700;
    };

    using Tool::Tool;

    std::string_view name() const override { return "Brush"; }
    std::vector<HelpRow> help() const override {
        return {{"Comma, full stop", "A smaller or larger brush or shape"}};
    }
    std::vector<ToolOption> option_rows() override;
    std::string status() const override;

    bool works_by_dragging() const override { return true; }
    bool press(const Aim& aim) override;
    /// The sky breaks the line but not the stroke.
    void drag(const Aim& aim) override;
    void release() override { document().end_stroke(); }
    void click(const Aim& /*aim*/) override {}
    bool key(std::string_view typed) override { return radius().resize(typed); }
    void show(ToolOverlay& overlay) const override;
    void show_pointer(const Aim& /*aim*/, ToolOverlay& overlay) const override {
        overlay.pointer_label = km_text((2 * options_.radius + 1) * grid().cell_width_rad());
    }

private:
    ToolOption::WholeNumber radius() { return {options_.radius, 0, 50}; }
    /// Flattening takes this cell's height, and the obstacle brush removes obstacles if there is
    /// one here.
    Brush brush_at(Cell cell) const;

    Options options_;
    std::optional<Cell> last_;
};

std::vector<ToolOption> BrushTool::option_rows() {
    static constexpr std::string_view kinds[] = {"Tile",    "Raise",    "Lower",
                                                 "Flatten", "Obstacle", "Erase"};
    std::vector<ToolOption> rows{
        {"Kind", "What a stroke does", ToolOption::Choice{options_.kind, kinds}},
        {"Radius", "In steps from the cell under the pointer. The keys , and . change it.",
         radius()}};
    if (options_.kind == Kind::tile) {
        rows.push_back({"Tile", "The tile to paint", ToolOption::TileName{options_.tile}});
    } else if (options_.kind == Kind::raise || options_.kind == Kind::lower) {
        rows.push_back({"By", "How far one stroke moves the ground",
                        ToolOption::WholeNumber{options_.step_m, 10, 3000, " m"}});
    } else if (options_.kind == Kind::erase) {
        rows.push_back(clear_edits_row());
    }
    return rows;
}

std::string BrushTool::status() const {
    return document().can_paint() ? "Drag to paint; right-drag to move the view"
                                  : "Waiting for the planet";
}

Brush BrushTool::brush_at(Cell cell) const {
    switch (static_cast<Kind>(options_.kind)) {
    case Kind::tile:
        return {Brush::Kind::tile, options_.tile};
    case Kind::raise:
        return {Brush::Kind::raise, "", options_.step_m};
    case Kind::lower:
        return {Brush::Kind::raise, "", -options_.step_m};
    case Kind::flatten:
        return {Brush::Kind::elevation, "", planet().elevation_m[cell]};
    case Kind::obstacle:
        return {planet().has_obstacle(cell) ? Brush::Kind::unblock : Brush::Kind::block};
    case Kind::erase:
        break;
    }
    return {Brush::Kind::erase};
}

bool BrushTool::press(const Aim& aim) {
    last_.reset();
    if (!aim.cell || !document().begin_stroke(brush_at(*aim.cell))) {
        return false;
    }
    drag(aim);
    return true;
}

void BrushTool::drag(const Aim& aim) {
    const std::optional<Cell> cell = aim.cell;
    if (cell && cell != last_) {
        // Each step adds only the brush's rim, since the rest lies in the disk before it.
        std::vector<Cell> cells = grid().disk(*cell, options_.radius);
        if (last_ && grid().contains(*last_)) {
            for (const Cell passed : grid().line(*last_, *cell)) {
                const std::vector<Cell> rim = grid().ring(passed, options_.radius);
                cells.insert(cells.end(), rim.begin(), rim.end());
            }
        }
        document().dab(cells);
    }
    last_ = cell;
}

void BrushTool::show(ToolOverlay& overlay) const {
    if (const std::optional<Cell> hovered = selection().hovered()) {
        const Colour colour = document().can_paint() ? hover_colour : waiting_colour;
        overlay.tint(grid().ring(*hovered, options_.radius), colour, 0.22F, 1.5F);
    }
}

template std::unique_ptr<Tool> make_tool<BrushTool>(const Workbench&);

} // namespace hexplanet
