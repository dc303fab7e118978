#pragma once

#include "viewer/tools/tool.hpp"

namespace hexplanet {

/// Holds the tools, and passes events on to the one in use. Pixels are the picture's.
class Toolbox {
public:
    /// Starts with those of tool_list().
    explicit Toolbox(const Workbench& bench);
    void add(ToolMaker make) { tools_.push_back(make(bench_)); }

    std::vector<std::string_view> names() const;
    /// Their keys, and then each one's own rows.
    std::vector<HelpRow> help() const;
    int position_in_use() const { return in_use_; }
    Tool& in_use() const { return *tools_[in_use_]; }
    /// Throws std::out_of_range if there is none.
    Tool& named(std::string_view name) const { return *tools_.at(position_of(name)); }
    /// These end a drag. A tool that does not exist is ignored.
    void use(int position);
    void use(std::string_view name) { use(position_of(name)); }

    /// Returns whether the tool takes the press, and so the drag that follows.
    bool press(glm::dvec2 pixel);
    void drag(glm::dvec2 pixel);
    void release();
    void click(glm::dvec2 pixel);
    void second_click(glm::dvec2 pixel);
    /// See Tool::key().
    bool key(std::string_view typed);
    /// Clears the selection, and whatever the tool in use has in hand.
    void dismiss();

    /// With the hovered and the selected cell on top. `pointer` is where the hovered one is aimed
    /// at.
    ToolOverlay overlay(std::optional<glm::dvec2> pointer = std::nullopt) const;
    void advance(double now_s);
    bool is_moving() const;
    void follow_planet();
    void leave_world();

private:
    int position_of(std::string_view name) const;
    Aim aim_at(glm::dvec2 pixel) const { return {pixel, bench_.selection.cell_drawn_at(pixel)}; }

    Workbench bench_;
    std::vector<std::unique_ptr<Tool>> tools_;
    int in_use_ = 0;
    bool is_dragging_ = false;
};

} // namespace hexplanet
