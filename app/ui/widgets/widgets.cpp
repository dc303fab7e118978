#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

constexpr float margin_em = 0.75F;
constexpr float name_width_em = 5.65F;

void name_column(const char* name, const char* explanation) {
    text(name, palette::quiet_text);
    tooltip(explanation);
    ImGui::SameLine(em(name_width_em));
}

void show_tooltip(const std::string& words) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(19));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool number_box(const char* name, double& number, float width) {
    const std::string id = std::string("##") + name;
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float name_width = ImGui::CalcTextSize(name).x;
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::InputDouble(id.c_str(), &number, 0, 0, "%.8g");
    name_control(id);
    if (ImGui::CalcTextSize(fmt::format("{:.8g}", number).c_str()).x + name_width +
            2.5F * padding.x <
        width) {
        ImGui::GetWindowDrawList()->AddText({ImGui::GetItemRectMax().x - padding.x - name_width,
                                             ImGui::GetItemRectMin().y + padding.y},
                                            ink(palette::quiet_text), name);
    }
    return changed;
}

} // namespace

Panel::Panel(const char* name, ImVec2 anchor, float width_em, ImGuiWindowFlags flags,
             float spare_height_em) {
    const float margin = em(margin_em);
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const ImVec2 room{std::max(1.F, display.x - 2 * margin), std::max(1.F, display.y - 2 * margin)};
    ImGui::SetNextWindowPos({margin + anchor.x * room.x, margin + anchor.y * room.y},
                            ImGuiCond_Always, anchor);
    ImGui::SetNextWindowSizeConstraints(
        {em(width_em), 0},
        {width_em > 0 ? em(width_em) : room.x, std::max(1.F, room.y - em(spare_height_em))});
    name_group(name);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
}

Panel::~Panel() {
    ImGui::End();
}

Unavailable::Unavailable(std::optional<std::string> reason) : reason_(std::move(reason)) {
    if (reason_) {
        ImGui::PushStyleVar(ImGuiStyleVar_DisabledAlpha, 0.35F);
        ImGui::BeginDisabled();
    }
}

Unavailable::~Unavailable() {
    if (reason_) {
        ImGui::EndDisabled();
        ImGui::PopStyleVar();
        if (ImGui::IsWindowHovered() &&
            ImGui::IsMouseHoveringRect(corner_, ImGui::GetItemRectMax())) {
            show_tooltip(*reason_);
        }
    }
}

bool is_pressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM < 18700
    const auto pressed = [](int one) {
        return ImGui::IsKeyPressed(ImGui::GetKeyIndex(one), false);
    };
    return pressed(key) || (key == ImGuiKey_Enter && pressed(ImGuiKey_KeyPadEnter));
#else
    const auto pressed = [](ImGuiKey one) { return ImGui::IsKeyPressed(one, false); };
    return pressed(key) || (key == ImGuiKey_Enter && pressed(ImGuiKey_KeypadEnter));
#endif
}

void heading(const std::string& words) {
    ImGui::PushFont(heading_font());
    text(words);
    ImGui::PopFont();
}

void text(const std::string& words, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, tint(colour));
    ImGui::TextUnformatted(words.c_str());
    ImGui::PopStyleColor();
}

void text_at_right(const std::string& words, Colour colour) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x -
                         ImGui::CalcTextSize(words.c_str()).x);
    text(words, colour);
}

void divider() {
    ImGui::Spacing();
    ImGui::Separator();
    ImGui::Spacing();
}

void tooltip(const char* explanation) {
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        show_tooltip(explanation);
    }
}

void row(const char* name, const char* explanation) {
    ImGui::AlignTextToFramePadding();
    name_column(name, explanation);
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

void fact_row(const char* name, const std::string& value, const char* explanation) {
    name_column(name, explanation);
    text(value);
}

bool button(const std::string& label, float width) {
    const bool clicked = ImGui::Button(label.c_str(), {width, 0});
    name_control(label);
    return clicked;
}

bool menu_item(const std::string& label, const std::string& shortcut) {
    const bool clicked = ImGui::MenuItem(label.c_str(), shortcut.c_str());
    name_control(label);
    return clicked;
}

bool text_box(const char* id, std::string& words, ImGuiInputTextFlags flags, const char* hint) {
    const bool changed = ImGui::InputTextWithHint(id, hint, &words, flags);
    name_control(id);
    return changed;
}

bool number_boxes(const char* first_name, double& first, const char* second_name, double& second) {
    const float gap = em(0.2F);
    const float width = (ImGui::GetContentRegionAvail().x - gap) / 2;
    const bool has_new_first = number_box(first_name, first, width);
    ImGui::SameLine(0, gap);
    return number_box(second_name, second, width) || has_new_first;
}

float slider_width() {
    return ImGui::GetContentRegionAvail().x - em(value_width_em) - ImGui::GetStyle().ItemSpacing.x;
}

bool slider(const char* id, float& value, float least, float most, float width, bool logarithmic) {
    const float knob = em(0.38F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 start{corner.x + knob, corner.y + ImGui::GetFrameHeight() / 2};
    const float length = std::max(1.F, width - 2 * knob);
    ImGui::InvisibleButton(id, {length + 2 * knob, ImGui::GetFrameHeight()});
    name_control(id);

    const float before = value;
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const float share = std::clamp((ImGui::GetIO().MousePos.x - start.x) / length, 0.F, 1.F);
        value = logarithmic ? least * std::pow(most / least, share) : std::lerp(least, most, share);
    }
    const float share = logarithmic ? std::log(before / least) / std::log(most / least)
                                    : (before - least) / (most - least);
    const ImVec2 at{start.x + length * std::clamp(share, 0.F, 1.F), start.y};
    const float half = em(0.125F);
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({corner.x, at.y - half}, {corner.x + width, at.y + half},
                         ink(palette::field_active), half);
    canvas.AddRectFilled({corner.x, at.y - half}, {at.x, at.y + half}, ink(palette::accent), half);
    canvas.AddCircleFilled(at, knob, ink(lit ? palette::text : palette::accent), 24);
    return value != before;
}

bool percent_slider(const char* id, double& share, double most) {
    auto percent = static_cast<float>(100 * share);
    const bool changed = slider(id, percent, 0, static_cast<float>(100 * most), slider_width());
    const long tenths = std::lround(1000 * share);
    text_at_right(std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + "%");
    if (changed) {
        share = std::round(percent * 2) / 200.;
    }
    return changed;
}

bool number_slider(const char* id, double& value, double least, double most, const char* unit) {
    const bool is_whole = most - least > 10;
    auto moved = static_cast<float>(value);
    const bool changed =
        slider(id, moved, static_cast<float>(least), static_cast<float>(most), slider_width());
    text_at_right(fmt::format("{:.{}f}{}", value + 0., is_whole ? 0 : 2, unit));
    if (changed) {
        value = is_whole ? std::round(moved) : std::round(moved * 50) / 50.;
    }
    return changed;
}

bool segments(std::span<const std::string_view> names, int& chosen,
              std::span<const std::optional<std::string>> objections) {
    const int before = chosen;
    const int count = static_cast<int>(names.size());
    const float gap = em(0.2F);
    const auto text_width = [&](int k) {
        return ImGui::CalcTextSize(std::string(names[k]).c_str()).x;
    };
    float spare = ImGui::GetContentRegionAvail().x - gap * (count - 1);
    for (int k = 0; k < count; ++k) {
        spare -= text_width(k);
    }
    for (int k = 0; k < count; ++k) {
        if (k > 0) {
            ImGui::SameLine(0, gap);
        }
        const bool on = k == before;
        const Unavailable greyed(objections.empty() ? std::nullopt : objections[k]);
        ImGui::PushStyleColor(ImGuiCol_Text, tint(on ? palette::text : palette::quiet_text));
        ImGui::PushStyleColor(ImGuiCol_Button,
                              on ? tint(palette::accent, 0.3F) : tint(palette::field));
        // Padding would push the name off centre where there is little to spare.
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
        if (button(std::string(names[k]), text_width(k) + spare / count)) {
            chosen = k;
        }
        ImGui::PopStyleVar();
        ImGui::PopStyleColor(2);
    }
    return chosen != before;
}

void tabs(std::span<const std::string_view> names, int& chosen) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float whole = ImGui::GetContentRegionAvail().x;
    const float width = whole / static_cast<float>(names.size());
    const float foot = corner.y + ImGui::GetFrameHeight();
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled({corner.x, foot - em(0.0625F)}, {corner.x + whole, foot},
                         ink(palette::field_active));
    for (int k = 0; k < std::ssize(names); ++k) {
        if (k > 0) {
            ImGui::SameLine(0, 0);
        }
        const std::string name(names[k]);
        if (ImGui::InvisibleButton(name.c_str(), {width, ImGui::GetFrameHeight()})) {
            chosen = k;
        }
        name_control(name);
        const float left = ImGui::GetItemRectMin().x;
        const bool lit = k == chosen || ImGui::IsItemHovered();
        canvas.AddText({std::round(left + (width - ImGui::CalcTextSize(name.c_str()).x) / 2),
                        corner.y + em(0.125F)},
                       ink(lit ? palette::text : palette::quiet_text), name.c_str());
        if (k == chosen) {
            canvas.AddRectFilled({left, foot - em(0.125F)}, {left + width, foot},
                                 ink(palette::accent));
        }
    }
}

std::optional<int> drop_down(const char* id, const std::string& shown,
                             std::span<const std::string_view> names) {
    std::optional<int> choice;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float right = corner.x + ImGui::GetContentRegionAvail().x;
    if (ImGui::BeginCombo(id, shown.c_str(),
                          ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
        for (int k = 0; k < std::ssize(names); ++k) {
            if (ImGui::Selectable(std::string(names[k]).c_str(), names[k] == shown)) {
                choice = k;
            }
            name_control(names[k]);
        }
        if (is_pressed(ImGuiKey_Escape)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    }
    name_control(id);
    draw_drop_arrow({right, corner.y});
    return choice;
}

void draw_drop_arrow(ImVec2 top_right) {
    const ImVec2 tip{top_right.x - em(0.8F), top_right.y + ImGui::GetFrameHeight() / 2 + em(0.15F)};
    const float arm = em(0.25F);
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        {tip.x - arm, tip.y - arm}, {tip.x + arm, tip.y - arm}, tip, ink(palette::quiet_text));
}

bool list_item(const std::string& id, const std::string& words, Colour colour, bool is_chosen) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    // Only this gives a menu the width of the words, as the row has no label.
    ImGui::Dummy({ImGui::GetFont()->CalcTextSizeA(em(1), FLT_MAX, 0, words.c_str()).x, 0});
    ImGui::SetCursorScreenPos(corner);
    ImGui::PushID(static_cast<int>(std::hash<std::string>()(id)));
    const bool clicked = ImGui::Selectable("", is_chosen, ImGuiSelectableFlags_AllowDoubleClick);
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(corner, ink(colour), words.c_str());
    return clicked;
}

} // namespace hexplanet
