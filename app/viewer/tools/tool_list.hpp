#pragma once

#include <memory>
#include <span>

namespace hexplanet {

class Tool;
struct Workbench;

using ToolMaker = std::unique_ptr<Tool> (*)(const Workbench&);

/// Each tool's file instantiates this, so that the tool needs no header.
template <class Kind>
std::unique_ptr<Tool> make_tool(const Workbench& bench);

/// In the order of the toolbar, and of the keys 1 to 9. The first is in use at the start.
std::span<const ToolMaker> tool_list();

} // namespace hexplanet
