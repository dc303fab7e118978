#pragma once

#include <hexplanet/tile_set.hpp>

#include <imgui.h>

namespace hexplanet {

/// Chooses a tile from pictures. It holds textures, and so must not outlive the GL context.
class TilePalette {
public:
    TilePalette() = default;
    ~TilePalette() { forget_pictures(); }
    TilePalette(const TilePalette&) = delete;
    TilePalette& operator=(const TilePalette&) = delete;

    /// A button that fills its row and shows the chosen tile. It opens all of them, by theme.
    void choose(const std::shared_ptr<const TileSet>& set, std::string& chosen);

private:
    void forget_pictures();
    void draw_picture(TileId tile, ImVec2 corner, float side);
    /// Returns whether it was clicked.
    bool card(TileId id, bool is_chosen);
    void themes(std::string& chosen);

    std::shared_ptr<const TileSet> set_;
    /// By tile; 0 until it is first shown.
    std::vector<unsigned> textures_;
};

} // namespace hexplanet
