#pragma once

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
    std::vector<ToolOption> option_rows() override;
    Options& options() { return options_; }
    std::string status() const override;

    bool works_by_dragging() const override { return true; }
    bool press(const Aim& aim) override;
    /// The sky breaks the line but not the stroke.
    void drag(const Aim& aim) override;
    void release() override { document().end_stroke(); }
    void click(const Aim& /*aim*/) override {}
    void show(ToolOverlay& overlay) const override;

private:
    /// Flattening takes this cell's height, and the obstacle brush removes obstacles if there is
    /// one here.
    Brush brush_at(Cell cell) const;

    Options options_;
    std::optional<Cell> last_;
};

} // namespace hexplanet
