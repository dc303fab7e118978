#include "ui/file_panels.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

/// ImGui's own shade fades in, which would need frames while nothing happens.
void shade_and_background() {
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 opposite{corner.x + ImGui::GetWindowWidth(), corner.y + ImGui::GetWindowHeight()};
    const float rounding = ImGui::GetStyle().WindowRounding;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRectFullScreen();
    canvas.AddRectFilled({0, 0}, ImGui::GetIO().DisplaySize, ink({0, 0, 0}, 0.55F));
    canvas.AddRectFilled(corner, opposite, ink(palette::panel), rounding);
    canvas.AddRect(corner, opposite, ImGui::GetColorU32(ImGuiCol_Border), rounding);
    canvas.PopClipRect();
}

void question_rows(Dialogs& dialogs) {
    Question& question = *dialogs.question();
    heading(question.title);
    ImGui::Spacing();
    text(question.detail);

    std::vector<std::string> labels(question.choices.size());
    std::ranges::transform(question.choices, labels.begin(), &Question::Choice::label);
    const int count = static_cast<int>(labels.size());
    if (is_pressed(ImGuiKey_RightArrow) || is_pressed(ImGuiKey_Tab)) {
        question.highlighted = (question.highlighted + 1) % count;
    } else if (is_pressed(ImGuiKey_LeftArrow)) {
        question.highlighted = (question.highlighted + count - 1) % count;
    }
    if (const std::optional<int> button = dialog_buttons(labels, question.highlighted)) {
        dialogs.answer(*button);
    } else if (is_pressed(ImGuiKey_Enter)) {
        dialogs.answer(question.highlighted);
    }
}

} // namespace

std::optional<int> dialog_buttons(std::span<const std::string> labels, int highlighted) {
    const int count = static_cast<int>(labels.size());
    const float width = em(6);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    std::optional<int> pressed;
    ImGui::Dummy({0, em(0.25F)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x + gap -
                         count * (width + gap));
    for (int k = 0; k < count; ++k) {
        if (k > 0) {
            ImGui::SameLine();
        }
        ImGui::PushStyleColor(ImGuiCol_Button, k == highlighted ? tint(palette::accent, 0.3F)
                                                                : tint(palette::field));
        if (ImGui::Button(labels[k].c_str(), {width, 0})) {
            pressed = k;
        }
        ImGui::PopStyleColor();
    }
    return is_pressed(ImGuiKey_Escape) ? count - 1 : pressed;
}

void dialog_panel(Dialogs& dialogs) {
    constexpr const char* name = "Dialog";
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    if (dialogs.is_open() && !ImGui::IsPopupOpen(name)) {
        ImGui::OpenPopup(name);
    }
    const float width = std::min(em(dialogs.question() != nullptr ? 25 : 32), display.x);
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y});
    const bool is_shown = ImGui::BeginPopupModal(
        name, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    if (!is_shown) {
        return;
    }
    shade_and_background();
    ImGui::PushTextWrapPos();
    if (dialogs.question() != nullptr) {
        question_rows(dialogs);
    } else if (dialogs.browser() != nullptr) {
        file_browser(dialogs);
    }
    ImGui::PopTextWrapPos();
    if (!dialogs.is_open()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace hexplanet
