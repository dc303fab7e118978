#include "ui/widgets/theme.hpp"

#include <array>
#include <cmath>
#include <string_view>

namespace hexplanet {

std::string_view ui_file(std::string_view name);

namespace {

void add_font(float size_px) {
    // Latin with its extensions, Greek, Cyrillic, punctuation, arrows and the minus sign.
    static constexpr std::array<ImWchar, 17> ranges{0x20,   0x24F,  0x370,  0x52F,  0x1E00, 0x1EFF,
                                                    0x2010, 0x203A, 0x20A0, 0x20BF, 0x2116, 0x2122,
                                                    0x2190, 0x2193, 0x2212, 0x2212, 0};
    const std::string_view font = ui_file("font");
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()),
                                               static_cast<int>(font.size()), std::round(size_px),
                                               &config, ranges.data());
}

void set_sizes(ImGuiStyle& style) {
    style.WindowPadding = {14, 12};
    style.WindowMinSize = {8, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.WindowRounding = 10;
    style.PopupRounding = 6;
    style.FrameRounding = 5;
    style.GrabRounding = 3;
    style.GrabMinSize = 8;
    style.ScrollbarSize = 10;
}

void set_colours(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> parts, Colour colour, float opacity = 1) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = tint(colour, opacity);
        }
    };
    set({ImGuiCol_Text}, palette::text);
    set({ImGuiCol_TextDisabled}, palette::quiet_text);
    set({ImGuiCol_WindowBg}, palette::panel);
    set({ImGuiCol_PopupBg}, palette::popup);
    set({ImGuiCol_Border, ImGuiCol_Separator}, palette::text, 0.09F);
    set({ImGuiCol_ScrollbarBg, ImGuiCol_ModalWindowDimBg}, palette::panel, 0);
    set({ImGuiCol_FrameBg, ImGuiCol_Button}, palette::field);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_Header, ImGuiCol_ScrollbarGrab},
        palette::field_hovered);
    set({ImGuiCol_FrameBgActive, ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered,
         ImGuiCol_HeaderActive},
        palette::field_active);
    set({ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark,
         ImGuiCol_PlotHistogram},
        palette::accent);
    set({ImGuiCol_TextSelectedBg}, palette::accent, 0.35F);
}

} // namespace

ImVec4 tint(Colour colour, float opacity) {
    return {colour.r / 255.F, colour.g / 255.F, colour.b / 255.F, opacity};
}

ImU32 ink(Colour colour, float opacity) {
    return ImGui::GetColorU32(tint(colour, opacity));
}

void apply_theme(float scale, float pixels_per_unit) {
    ImGui::GetIO().Fonts->Clear();
    add_font(font_px * scale * pixels_per_unit);
    add_font(21 * scale * pixels_per_unit);
    ImGui::GetIO().FontGlobalScale = 1 / pixels_per_unit;
    ImGuiStyle& style = ImGui::GetStyle();
    style = ImGuiStyle();
    set_sizes(style);
    set_colours(style);
    style.ScaleAllSizes(scale);
}

ImFont* heading_font() {
    return ImGui::GetIO().Fonts->Fonts[1];
}

} // namespace hexplanet
