#include "viewer/tools/tool.hpp"
#include "viewer/wording.hpp"

namespace hexplanet {

/// Counts the steps from the selected cell to the pointer, and shows the cells within a radius.
class MeasureTool : public Tool {
public:
    using Tool::Tool;

    std::string_view name() const override { return "Measure"; }

    std::vector<ToolOption> option_rows() override {
        return {{"Radius k", "Highlights the cells within k steps",
                 ToolOption::WholeNumber{radius_, 0, 50}}};
    }

    std::string status() const override {
        const std::optional<Cell> from = selection().selected();
        const std::optional<Cell> to = selection().hovered();
        if (!from || !to) {
            return from ? "Point at another cell" : "Click a cell to measure from";
        }
        const int steps = grid().distance(*from, *to);
        return grouped(steps) + (steps == 1 ? " step" : " steps");
    }

    void show(ToolOverlay& overlay) const override {
        const std::optional<Cell> from = selection().selected();
        const std::optional<Cell> to = selection().hovered();
        if (const std::optional<Cell> middle = from ? from : to) {
            overlay.tint(grid().disk(*middle, radius_), hover_colour, 0.22F);
        }
        if (from && to) {
            overlay.path = grid().line(*from, *to);
        }
        overlay.tint(overlay.path, selection_colour, 0.35F);
    }

private:
    int radius_ = 2;
};

template std::unique_ptr<Tool> make_tool<MeasureTool>(const Workbench&);

} // namespace hexplanet
