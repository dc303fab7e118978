#include "viewer/tools/toolbox.hpp"

#include <cctype>
#include <utility>

namespace hexplanet {

Toolbox::Toolbox(const Workbench& bench) : bench_(bench) {
    for (const ToolMaker make : tool_list()) {
        add(make);
    }
}

std::vector<std::string_view> Toolbox::names() const {
    std::vector<std::string_view> all(tools_.size());
    std::ranges::transform(tools_, all.begin(), &Tool::name);
    return all;
}

int Toolbox::position_of(std::string_view name) const {
    return static_cast<int>(std::ranges::find(tools_, name, &Tool::name) - tools_.begin());
}

std::vector<HelpRow> Toolbox::help() const {
    constexpr std::size_t last_key = 9;
    std::vector<HelpRow> rows{{"1", std::string(tools_[0]->name())}};
    for (std::size_t k = 1; k < std::min(tools_.size(), last_key); ++k) {
        std::string name(tools_[k]->name());
        name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
        rows[0].input += ", " + std::to_string(k + 1);
        rows[0].effect += ", " + name;
    }
    for (const auto& tool : tools_) {
        std::ranges::move(tool->help(), std::back_inserter(rows));
    }
    return rows;
}

void Toolbox::use(int position) {
    if (position >= 0 && position < std::ssize(tools_)) {
        release();
        in_use_ = position;
    }
}

bool Toolbox::press(glm::dvec2 pixel) {
    release();
    bench_.messages.attempt([&] { is_dragging_ = in_use().press(aim_at(pixel)); });
    return is_dragging_;
}

void Toolbox::drag(glm::dvec2 pixel) {
    if (is_dragging_) {
        bench_.messages.attempt([&] { in_use().drag(aim_at(pixel)); });
    }
}

void Toolbox::release() {
    if (std::exchange(is_dragging_, false)) {
        bench_.messages.attempt([&] { in_use().release(); });
    }
}

void Toolbox::click(glm::dvec2 pixel) {
    bench_.messages.attempt([&] { in_use().click(aim_at(pixel)); });
}

void Toolbox::second_click(glm::dvec2 pixel) {
    bench_.messages.attempt([&] { in_use().second_click(aim_at(pixel)); });
}

bool Toolbox::key(std::string_view typed) {
    bool is_taken = true; // A key that fails was meant for the tool too.
    bench_.messages.attempt([&] { is_taken = in_use().key(typed); });
    return is_taken;
}

void Toolbox::dismiss() {
    bench_.selection.select(std::nullopt);
    bench_.messages.attempt([&] { in_use().dismiss(); });
}

ToolOverlay Toolbox::overlay(std::optional<glm::dvec2> pointer) const {
    ToolOverlay shown;
    for (const auto& tool : tools_) {
        tool->show_always(shown);
    }
    in_use().show(shown);
    if (pointer && bench_.selection.hovered()) {
        in_use().show_pointer({*pointer, bench_.selection.hovered()}, shown);
    }
    if (const std::optional<Cell> cell = bench_.selection.hovered(); cell && shown.marks_hovered) {
        shown.marks.push_back({*cell, hover_colour, 0.3F, 2});
    }
    if (const std::optional<Cell> cell = bench_.selection.selected()) {
        shown.marks.push_back({*cell, selection_colour, 0.3F, 3});
    }
    return shown;
}

void Toolbox::advance(double now_s) {
    for (const auto& tool : tools_) {
        tool->advance(now_s, tool.get() == &in_use());
    }
}

bool Toolbox::is_moving() const {
    return std::ranges::any_of(tools_, &Tool::is_moving);
}

void Toolbox::follow_planet() {
    std::ranges::for_each(tools_, &Tool::follow_planet);
}

void Toolbox::leave_world() {
    release();
    std::ranges::for_each(tools_, &Tool::leave_world);
}

} // namespace hexplanet
