#include "viewer/tools/tool_list.hpp"

namespace hexplanet {

constexpr ToolMaker makers[] = {
    make_tool<class InspectTool>, make_tool<class MeasureTool>, make_tool<class RouteTool>,
    make_tool<class BrushTool>,   make_tool<class ShapeTool>,
};

std::span<const ToolMaker> tool_list() {
    return makers;
}

} // namespace hexplanet
