#include "viewer/tools/tool.hpp"

namespace hexplanet {

/// Selects cells, and shows the neighbours of the one under the pointer.
class InspectTool : public Tool {
public:
    using Tool::Tool;

    std::string_view name() const override { return "Inspect"; }

    void show(ToolOverlay& overlay) const override {
        if (const std::optional<Cell> hovered = selection().hovered()) {
            overlay.tint(grid().neighbours(*hovered), hover_colour, 0.18F);
            overlay.arrows_from = hovered;
        }
    }
};

template std::unique_ptr<Tool> make_tool<InspectTool>(const Workbench&);

} // namespace hexplanet
