#pragma once

#include "render/passes/frame.hpp"
#include "render/passes/patch_cache.hpp"

namespace hexplanet {

/// Draws a frame's patches and the props on them.
class PlanetPass {
public:
    explicit PlanetPass(bool software);

    /// `patches` are the frame's, in its order. Returns the number of triangles.
    std::size_t draw(const Frame& frame, std::span<const GpuPatch* const> patches);

private:
    struct Model {
        Prop prop;
        bool detailed;
        GlVertexArray layout{};
        GlBuffer vertices{};
        std::size_t vertex_count = 0;
    };
    struct Item {
        const ChosenPatch& chosen;
        const GpuPatch& patch;
        /// At a density of 1.
        double cell_px;
    };

    void draw_prisms(const Frame& frame, std::span<const Item> items, bool textured);
    void draw_distant(const Frame& frame, std::span<const Item> items, Detail detail);
    void draw_wires(const Frame& frame, std::span<const Item> items);
    void draw_props(const Frame& frame, std::span<const Item> items);
    void bind_tile_textures(const std::shared_ptr<const TileSet>& set, Quality quality);
    void count(std::size_t triangles);

    bool software_;
    Program prism_{"prism"};
    Program textured_prism_{"prism", "#define TEXTURED"};
    Program hexagons_{"distant", "#define SHOW_CELLS"};
    Program blended_{"distant"};
    Program triangles_program_{"triangle"};
    Program wires_{"triangle", "#define WIRES"};
    Program prop_{"prop"};
    std::vector<Model> models_;
    std::weak_ptr<const TileSet> tile_set_;
    GlTexture tile_textures_;
    std::size_t triangles_ = 0;
    std::size_t flushed_triangles_ = 0;
};

} // namespace hexplanet
