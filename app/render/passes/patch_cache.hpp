#pragma once

#include "mesh/patches/distant_texture.hpp"
#include "mesh/patches/patch_choice.hpp"
#include "render/gl/gpu_mesh.hpp"

#include <map>

namespace hexplanet {

/// A PatchTexture in OpenGL's textures.
struct GpuTexture {
    explicit GpuTexture(const PatchTexture& texture);

    int stride;
    glm::ivec2 size;
    GlTexture colours;
    GlTexture slopes;
};

struct GpuPatch {
    GpuMesh mesh;
    /// Only a distant patch has one.
    std::optional<GpuTexture> texture;
    std::size_t bytes = 0;
    std::uint32_t revision = 0;
    std::uint64_t last_frame = 0;
};

/// The one owner of the planet's data on the GPU. It builds patches when they are first seen and
/// drops those unseen for longest.
class PatchCache {
public:
    /// Drops the patches that do not suit a scene. Call it before has() and fetch().
    void follow(const Scene& scene);
    /// Whether it is built, though an edit may have outdated it.
    bool has(const ChosenPatch& one) const { return patches_.contains(key_of(one)); }
    /// The patches in the order chosen, valid until the next call. Throws if memory runs out, after
    /// which the cache must be cleared.
    std::vector<const GpuPatch*> fetch(const Scene& scene, std::span<const ChosenPatch> chosen);
    void clear() { patches_.clear(); }

private:
    using Key = std::tuple<Patch, Detail, int, bool>;

    static Key key_of(const ChosenPatch& one) {
        return {one.patch, one.detail, one.fineness, one.is_rough};
    }
    void build(const Scene& scene, std::span<const ChosenPatch> missing);
    void trim();

    std::weak_ptr<const Surface> surface_;
    Relief relief_;
    /// What the meshes were built for.
    ViewStyle mesh_style_;
    std::map<Key, GpuPatch> patches_;
    std::uint64_t frame_ = 0;
};

} // namespace hexplanet
