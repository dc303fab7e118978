#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"

#include <cmath>
#include <numbers>

namespace hexplanet {
namespace {

/// A bent arrow, which points left if `way` is −1 and right if it is 1.
bool history_button(const std::string& name, const char* keys, float way, bool enabled) {
    constexpr float pi = std::numbers::pi_v<float>;
    const float side = ImGui::GetFrameHeight();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto at = [&](float right_em, float down_em) {
        return ImVec2(corner.x + side / 2 + way * em(right_em), corner.y + side / 2 + em(down_em));
    };
    ImGui::BeginDisabled(!enabled);
    const bool pressed = button("##" + name, side);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PathLineTo(at(0.15F, 0.38F));
    canvas.PathArcTo(at(-0.12F, 0.1F), em(0.28F), pi / 2, pi / 2 + way * pi, 10);
    canvas.PathLineTo(at(0.2F, -0.18F));
    canvas.PathStroke(ink(palette::text), 0, em(0.11F));
    canvas.AddTriangleFilled(at(0.47F, -0.18F), at(0.12F, -0.18F + way * 0.26F),
                             at(0.12F, -0.18F - way * 0.26F), ink(palette::text));
    ImGui::EndDisabled();
    tooltip((name + " (" + keys + ")").c_str());
    return pressed;
}

/// Draws an option, whichever its control.
struct OptionRow {
    const ToolOption& option;
    Viewer& viewer;
    TilePalette& tiles;

    /// It leaves room for thousands and a unit.
    bool slide(float& value, int least, int most, bool logarithmic) const {
        row(option.name, option.meaning);
        return slider(option.name, value, least, most, slider_width() - em(1), logarithmic);
    }

    void operator()(const ToolOption::Choice& choice) const {
        const int count = static_cast<int>(choice.names.size());
        for (int first = 0; first < count; first += choice.per_row) {
            if (int position = choice.position - first;
                segments(choice.names.subspan(first, std::min(choice.per_row, count - first)),
                         position)) {
                choice.position = first + position;
            }
        }
    }

    void operator()(const ToolOption::WholeNumber& number) const {
        if (auto moved = static_cast<float>(number.value);
            slide(moved, number.least, number.most, number.is_logarithmic)) {
            number.slide_to(moved);
        }
        text_at_right(grouped(number.value) + number.unit);
    }

    void operator()(const ToolOption::Limit& limit) const {
        if (auto moved = static_cast<float>(limit.value.value_or(limit.far_end));
            slide(moved, 1, limit.far_end, true)) {
            limit.value = moved < limit.far_end - 1 ? std::optional<int>(moved) : std::nullopt;
        }
        text_at_right(limit.value ? grouped(*limit.value) + limit.unit : "any");
    }

    void operator()(const ToolOption::TileName& name) const {
        row(option.name, option.meaning);
        tiles.choose(viewer.planet().tile_set, name.value);
    }

    void operator()(const ToolOption::Action& action) const {
        const Unavailable greyed(action.objection);
        if (button(option.name, ImGui::GetContentRegionAvail().x)) {
            viewer.messages().attempt(action.act);
        }
        tooltip(option.meaning);
    }
};

} // namespace

void toolbar(Viewer& viewer, PanelState& state) {
    const Panel panel("Tools", {0.5F, 0}, 24.5F);
    if (history_button("Undo", "Ctrl+Z", -1, viewer.document().history().can_undo())) {
        viewer.undo();
    }
    ImGui::SameLine(0, em(0.2F));
    if (history_button("Redo", "Ctrl+Y", 1, viewer.document().history().can_redo())) {
        viewer.redo();
    }
    ImGui::SameLine(0, em(0.6F));
    Toolbox& tools = viewer.tools();
    if (int position = tools.position_in_use(); segments(tools.names(), position)) {
        tools.use(position);
    }
    for (const ToolOption& option : tools.in_use().option_rows()) {
        ImGui::PushID(option.name);
        std::visit(OptionRow{option, viewer, state.tiles}, option.control);
        ImGui::PopID();
    }
    if (const std::string status = tools.in_use().status(); !status.empty()) {
        text(status, palette::accent);
    }
}

} // namespace hexplanet
