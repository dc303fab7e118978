#include "ui/overlays/overlay.hpp"

#include <cmath>

namespace hexplanet {

float pixels_per_unit(const Scene& scene) {
    return scene.size.width / ImGui::GetIO().DisplaySize.x;
}

ImVec2 to_window(const Scene& scene, glm::dvec2 pixel) {
    const glm::vec2 position = glm::vec2(pixel) / pixels_per_unit(scene);
    return {position.x, position.y};
}

ImVec2 tag_size(const std::string& words) {
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    return {size.x + em(0.5F), size.y + em(0.125F)};
}

void draw_tag(ImVec2 middle, const std::string& words, Colour colour, float opacity) {
    const ImVec2 size = tag_size(words);
    const ImVec2 corner{std::round(middle.x - size.x / 2), std::round(middle.y - size.y / 2)};
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y},
                         ink(palette::panel, 0.65F * opacity), em(0.3F));
    canvas.AddText({corner.x + em(0.25F), corner.y + em(0.0625F)}, ink(colour, 0.95F * opacity),
                   words.c_str());
}

void draw_ring(ImVec2 middle, Colour colour) {
    ImDrawList& canvas = *ImGui::GetBackgroundDrawList();
    canvas.AddCircle(middle, em(0.65F), ink(palette::panel, 0.6F), 32, em(0.25F));
    canvas.AddCircle(middle, em(0.65F), ink(colour), 32, em(0.12F));
}

} // namespace hexplanet
