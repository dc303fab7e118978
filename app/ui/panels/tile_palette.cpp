#include "ui/panels/tile_palette.hpp"

#include "ui/widgets/tile_picture.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

constexpr float picture_em = 2.75F;
constexpr float theme_gap_em = 0.9F;

GLuint make_texture(const Tile& tile) {
    GLint bound = 0;
    GLuint texture = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, tile_picture_px, tile_picture_px, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, tile_picture(tile).data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glBindTexture(GL_TEXTURE_2D, bound);
    return texture;
}

float width_of(const std::string& words) {
    return ImGui::CalcTextSize(words.c_str()).x;
}

float card_width(const Tile& tile) {
    return std::ceil(std::max(em(picture_em), width_of(tile.name)) + em(0.6F));
}

/// Puts the next item beside the last, if it fits before `right`.
void flow(float width, float gap, float right) {
    if (ImGui::GetItemRectMax().x + gap + width <= right) {
        ImGui::SameLine(0, gap);
    }
}

} // namespace

void TilePalette::forget_pictures() {
    glDeleteTextures(static_cast<GLsizei>(textures_.size()), textures_.data());
    textures_.clear();
}

void TilePalette::draw_picture(TileId tile, ImVec2 corner, float side) {
    if (textures_[tile] == 0) {
        textures_[tile] = make_texture(set_->tiles()[tile]);
    }
    // NOLINTNEXTLINE(*-int-to-ptr): ImGui's own way to name a texture.
    const auto texture = reinterpret_cast<ImTextureID>(std::uintptr_t{textures_[tile]});
    ImGui::GetWindowDrawList()->AddImage(texture, corner, {corner.x + side, corner.y + side});
}

bool TilePalette::card(TileId id, bool is_chosen) {
    const Tile& tile = set_->tiles()[id];
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = card_width(tile);
    const std::string name = "tile " + std::to_string(id);
    const bool clicked = ImGui::InvisibleButton(name.c_str(), {width, em(picture_em + 1.15F)});
    name_control(name);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    if (is_chosen || ImGui::IsItemHovered()) {
        canvas.AddRectFilled(corner, ImGui::GetItemRectMax(),
                             is_chosen ? ink(palette::accent, 0.3F) : ink(palette::field_hovered),
                             ImGui::GetStyle().FrameRounding);
    }
    const auto centred = [&](float part) { return std::round(corner.x + (width - part) / 2); };
    draw_picture(id, {centred(em(picture_em)), corner.y}, em(picture_em));
    canvas.AddText({centred(width_of(tile.name)), corner.y + em(picture_em)}, ink(palette::text),
                   tile.name.c_str());
    tooltip(tile.cost ? fmt::format("Costs {:g} to enter", *tile.cost).c_str()
                      : "Cannot be entered on foot");
    return clicked;
}

void TilePalette::themes(std::string& chosen) {
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    for (const Theme& theme : set_->themes()) {
        float width = 0;
        for (const TileId id : theme.tiles) {
            width += card_width(set_->tiles()[id]);
        }
        if (&theme != set_->themes().data()) {
            flow(std::max(width, width_of(theme.name)), em(theme_gap_em), right);
        }
        ImGui::BeginGroup();
        text(theme.name, palette::accent);
        const ImVec2 rule{ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.125F)};
        for (const TileId& id : theme.tiles) {
            const Tile& tile = set_->tiles()[id];
            if (&id != theme.tiles.data()) {
                flow(card_width(tile), 0, right);
            }
            if (card(id, tile.name == chosen)) {
                chosen = tile.name;
                ImGui::CloseCurrentPopup();
            }
        }
        ImGui::EndGroup();
        ImGui::GetWindowDrawList()->AddLine(rule, {ImGui::GetItemRectMax().x, rule.y},
                                            ink(palette::field_active));
    }
}

void TilePalette::choose(const std::shared_ptr<const TileSet>& set, std::string& chosen) {
    if (set != set_) {
        forget_pictures();
        set_ = set;
        textures_.resize(set->tiles().size());
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = ImGui::GetFrameHeight();
    if (button("##tile", ImGui::GetContentRegionAvail().x)) {
        ImGui::OpenPopup("Tiles");
    }
    if (const std::optional<TileId> tile = set->find(chosen)) {
        draw_picture(*tile, {corner.x + em(0.3F), corner.y}, side);
    }
    ImGui::GetWindowDrawList()->AddText(
        {corner.x + side + em(0.7F), corner.y + ImGui::GetStyle().FramePadding.y},
        ink(palette::text), chosen.c_str());
    draw_drop_arrow({ImGui::GetItemRectMax().x, corner.y});

    const ImVec2 display = ImGui::GetIO().DisplaySize;
    const float width = std::min(em(58), display.x - em(1.5F));
    const float top = corner.y + side + em(0.25F);
    ImGui::SetNextWindowPos({display.x / 2, top}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, std::max(1.F, display.y - top - em(0.75F))});
    if (ImGui::BeginPopup("Tiles")) {
        themes(chosen);
        if (is_pressed(ImGuiKey_Escape)) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
}

} // namespace hexplanet
