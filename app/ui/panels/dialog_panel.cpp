#include "ui/panels/file_panels.hpp"
#include "ui/widgets/widgets.hpp"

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

/// Returns whether an option was double-clicked.
bool option_list(Question& question) {
    const int count = static_cast<int>(question.options.size());
    const int step = int{is_pressed(ImGuiKey_DownArrow)} - int{is_pressed(ImGuiKey_UpArrow)};
    question.picked = (question.picked + step + count) % count;

    const float whole_height =
        count * ImGui::GetTextLineHeightWithSpacing() + 2 * ImGui::GetStyle().WindowPadding.y;
    const float room = std::max(ImGui::GetIO().DisplaySize.y - em(13), em(4));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, tint(palette::field, 0.45F));
    ImGui::PushStyleColor(ImGuiCol_Header, tint(palette::accent, 0.3F));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, ImGui::GetStyle().FrameRounding);
    ImGui::BeginChild(question.title.c_str(), {0, std::min(whole_height, room)}, true);
    bool is_taken = false;
    for (int k = 0; k < count; ++k) {
        const Question::Option& option = question.options[k];
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        if (list_item(std::to_string(k), "", palette::text, k == question.picked)) {
            is_taken = k == question.picked && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
            question.picked = k;
        }
        if (step != 0 && k == question.picked) {
            ImGui::SetScrollHereY();
        }
        const ImVec4 label_box{corner.x, corner.y, corner.x + em(14.5F), corner.y + em(1.5F)};
        ImDrawList& canvas = *ImGui::GetWindowDrawList();
        canvas.AddText(nullptr, 0, corner, ink(palette::quiet_text), option.label.c_str(), nullptr,
                       0, &label_box);
        canvas.AddText({corner.x + em(15), corner.y}, ink(palette::text), option.preview.c_str());
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    return is_taken;
}

void question_rows(Dialogs& dialogs) {
    Question& question = *dialogs.question();
    heading(question.title);
    ImGui::Spacing();
    text(question.detail);
    const bool is_option_taken = !question.options.empty() && option_list(question);

    std::vector<std::string> labels(question.choices.size());
    std::ranges::transform(question.choices, labels.begin(), &Question::Choice::label);
    const int count = static_cast<int>(labels.size());
    if (is_pressed(ImGuiKey_RightArrow) || is_pressed(ImGuiKey_Tab)) {
        question.highlighted = (question.highlighted + 1) % count;
    } else if (is_pressed(ImGuiKey_LeftArrow)) {
        question.highlighted = (question.highlighted + count - 1) % count;
    }
    if (const std::optional<int> pressed = dialog_buttons(labels, question.highlighted)) {
        dialogs.answer(*pressed);
    } else if (is_pressed(ImGuiKey_Enter)) {
        dialogs.answer(question.highlighted);
    } else if (is_option_taken) {
        dialogs.answer(0);
    }
}

} // namespace

std::optional<int> dialog_buttons(std::span<const std::string> labels, int highlighted,
                                  bool offers_first) {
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
        ImGui::BeginDisabled(k == 0 && !offers_first);
        if (button(labels[k], width)) {
            pressed = k;
        }
        ImGui::EndDisabled();
        ImGui::PopStyleColor();
    }
    return is_pressed(ImGuiKey_Escape) ? count - 1 : pressed;
}

void dialog_panel(Dialogs& dialogs, PictureDialog& pictures, PictureTextures& textures) {
    constexpr const char* name = "Dialog";
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    if ((dialogs.is_open() || pictures.is_open()) && !ImGui::IsPopupOpen(name)) {
        ImGui::OpenPopup(name);
    }
    const bool shows_picture = pictures.is_open() && !dialogs.is_open();
    const Question* question = dialogs.question();
    const float width_em = question == nullptr ? 32 : question->options.empty() ? 25 : 36;
    const float width =
        std::min(shows_picture ? picture_panel_width(pictures) : em(width_em), display.x);
    ImGui::SetNextWindowPos({display.x / 2, display.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, display.y});
    const bool is_shown = ImGui::BeginPopupModal(
        name, nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    if (!is_shown) {
        return;
    }
    name_group(name);
    shade_and_background();
    ImGui::PushTextWrapPos();
    if (dialogs.question() != nullptr) {
        question_rows(dialogs);
    } else if (dialogs.browser() != nullptr) {
        file_browser(dialogs);
    } else if (shows_picture) {
        picture_panel(pictures, textures);
    }
    ImGui::PopTextWrapPos();
    if (!dialogs.is_open() && !pictures.is_open()) {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

} // namespace hexplanet
