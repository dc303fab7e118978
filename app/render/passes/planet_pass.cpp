#include "render/passes/planet_pass.hpp"

#include "mesh/patches/prop_model.hpp"
#include "render/gl/gl_errors.hpp"

#include <utility>

namespace hexplanet {
namespace {

/// The cell widths, at a density of 1, from which each is drawn. The shaders fade textures and
/// props in from there.
constexpr float texture_px = 26;
constexpr float prop_px = 12;
constexpr float detailed_prop_px = 44;

} // namespace

PlanetPass::PlanetPass(bool software) : software_(software) {
    for (std::size_t prop = 1; prop < prop_names().size(); ++prop) {
        for (const bool detailed : {false, true}) {
            Model& model = models_.emplace_back(Model{static_cast<Prop>(prop), detailed});
            const std::vector<PropVertex> vertices = prop_model(model.prop, detailed);
            model.vertex_count = vertices.size();
            glBindVertexArray(model.layout);
            fill_buffer(GL_ARRAY_BUFFER, model.vertices, vertices);
            point_attribute(7, 3, GL_FLOAT, sizeof(PropVertex), offsetof(PropVertex, position));
            point_attribute(8, 3, GL_FLOAT, sizeof(PropVertex), offsetof(PropVertex, normal));
            point_attribute(9, 4, GL_FLOAT, sizeof(PropVertex), offsetof(PropVertex, colour));
        }
    }
}

std::size_t PlanetPass::draw(const Frame& frame, std::span<const GpuPatch* const> patches) {
    std::vector<Item> items;
    items.reserve(patches.size());
    for (std::size_t k = 0; k < patches.size(); ++k) {
        const ChosenPatch& chosen = frame.patches()[k];
        items.push_back({chosen, *patches[k], chosen.cell_px / frame.scene().density});
    }
    triangles_ = flushed_triangles_ = 0;
    draw_prisms(frame, items, true);
    draw_prisms(frame, items, false);
    draw_distant(frame, items, Detail::triangles);
    draw_distant(frame, items, Detail::cells);
    draw_distant(frame, items, Detail::blended);
    if (traits_of(frame.scene().style).has_props) {
        draw_props(frame, items);
    }
    draw_wires(frame, items);
    return triangles_;
}

void PlanetPass::draw_prisms(const Frame& frame, std::span<const Item> items, bool textured) {
    const Surface& surface = *frame.scene().surface;
    const Program& program = textured ? textured_prism_ : prism_;
    bool started = false;
    for (const auto& [chosen, patch, cell_px] : items) {
        if (chosen.as_prisms() &&
            textured == (cell_px > texture_px && surface.palette().shows_terrain())) {
            if (!std::exchange(started, true)) {
                frame.use(program);
                program.set("first_px", texture_px);
                if (textured) {
                    bind_tile_textures(surface.planet().tile_set, frame.scene().quality);
                }
            }
            count(patch.mesh.draw(chosen.needs_skirt));
        }
    }
}

void PlanetPass::draw_distant(const Frame& frame, std::span<const Item> items, Detail detail) {
    if (std::ranges::count(frame.patches(), detail, &ChosenPatch::detail) == 0) {
        return;
    }
    const Program& program = detail == Detail::blended                    ? blended_
                             : frame.scene().style.shows_bare_triangles() ? triangles_program_
                                                                          : hexagons_;
    frame.use(program);
    program.set("faceted", detail == Detail::triangles ? 1.F : 0.F);
    program.set_sampler("slopes", 1);
    program.set("river_colour", glm::vec3(river_colour.r, river_colour.g, river_colour.b) / 255.F);
    for (const auto& [chosen, patch, cell_px] : items) {
        if (chosen.detail != detail || !patch.texture) {
            continue;
        }
        program.set("first_node", glm::vec2(chosen.patch.i, chosen.patch.j));
        program.set("stride", static_cast<float>(patch.texture->stride));
        program.set("texel_size", 1.F / glm::vec2(patch.texture->size));
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, patch.texture->slopes);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, patch.texture->colours);
        count(frame.draw(program, patch.mesh, chosen.patch.square, chosen.needs_skirt));
    }
}

void PlanetPass::draw_wires(const Frame& frame, std::span<const Item> items) {
    if (!frame.scene().style.shows_wires()) {
        return;
    }
    frame.use(wires_);
    wires_.set("lift", 1.F);
    blend_over_picture();
    glDepthMask(GL_FALSE);
    for (const auto& [chosen, patch, cell_px] : items) {
        if (chosen.detail == Detail::wires || chosen.detail == Detail::cells) {
            wires_.set("first_node", glm::vec2(chosen.patch.i, chosen.patch.j));
            count(patch.mesh.draw(false));
        }
    }
    glDepthMask(GL_TRUE);
}

void PlanetPass::draw_props(const Frame& frame, std::span<const Item> items) {
    const bool is_full = frame.scene().quality == Quality::full;
    frame.use(prop_);
    prop_.set("first_px", prop_px);
    for (const Model& model : models_) {
        glBindVertexArray(model.layout);
        for (const auto& [chosen, patch, cell_px] : items) {
            if (cell_px <= prop_px || model.detailed != (is_full || cell_px > detailed_prop_px)) {
                continue;
            }
            if (const std::size_t instances = patch.mesh.bind_instances(model.prop)) {
                glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(model.vertex_count),
                                      static_cast<GLsizei>(instances));
                count(instances * model.vertex_count / 3);
            }
        }
    }
}

void PlanetPass::bind_tile_textures(const std::shared_ptr<const TileSet>& set, Quality quality) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, tile_textures_);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    quality == Quality::full ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (tile_set_.lock() == set) {
        return;
    }
    std::vector<std::uint8_t> layers;
    const std::span<const Tile> tiles = set->tiles();
    for (const Tile& tile : tiles) {
        const std::vector<std::uint8_t> detail = texture_detail(tile);
        layers.insert(layers.end(), detail.begin(), detail.end());
    }
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, TileTexture::side_px, TileTexture::side_px,
                 static_cast<GLsizei>(tiles.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE, layers.data());
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    require_no_error(take_gl_error());
    tile_set_ = set;
}

void PlanetPass::count(std::size_t triangles) {
    triangles_ += triangles;
    // Software OpenGL places vertices on this thread and fills pixels on others, but only once
    // flushed. Flushing as we go lets the two overlap.
    if (software_ && triangles_ - flushed_triangles_ > 8000) {
        flushed_triangles_ = triangles_;
        glFlush();
    }
}

} // namespace hexplanet
