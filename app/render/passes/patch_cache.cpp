#include "render/passes/patch_cache.hpp"

#include "mesh/surface/prism.hpp"
#include "render/gl/gl_errors.hpp"

#include <tbb/parallel_for.h>

namespace hexplanet {
namespace {

/// What is kept beyond the patches in view.
constexpr std::size_t spare_bytes = 96 << 20;
/// Bounds the memory of meshes that wait to be uploaded.
constexpr std::size_t batch_size = 32;

/// Drivers crash when a small allocation of their own fails, so ours must fail first.
void require_spare_memory() {
    // Past the size that allocators take straight from the system, and never touched.
    constexpr std::size_t headroom_bytes = 64 << 20;
    ::operator delete(::operator new(headroom_bytes));
}

CellSize cell_size_of(const ChosenPatch& chosen) {
    if (chosen.detail != Detail::cells) {
        return chosen.is_rough ? CellSize::rough : CellSize::blended;
    }
    return chosen.fineness > 3 ? CellSize::large : CellSize::small;
}

} // namespace

GpuTexture::GpuTexture(const PatchTexture& texture) : stride(texture.stride), size(texture.size) {
    const auto fill = [&](const GlTexture& name, const std::vector<glm::u8vec4>& texels) {
        bind_plain_texture(name, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     texels.data());
    };
    fill(colours, texture.colours);
    fill(slopes, texture.slopes);
}

void PatchCache::follow(const Scene& scene) {
    const ViewStyle mesh_style = make_view(scene)->mesh_style();
    if (surface_.lock() != scene.surface || mesh_style_ != mesh_style ||
        (relief_ != scene.relief && has_exact_planes(scene.surface->grid()))) {
        patches_.clear();
    }
    surface_ = scene.surface;
    relief_ = scene.relief;
    mesh_style_ = mesh_style;
}

std::vector<const GpuPatch*> PatchCache::fetch(const Scene& scene,
                                               std::span<const ChosenPatch> chosen) {
    std::vector<ChosenPatch> missing;
    std::ranges::copy_if(chosen, std::back_inserter(missing), [&](const ChosenPatch& one) {
        const auto found = patches_.find(key_of(one));
        return found == patches_.end() ||
               found->second.revision != scene.surface->revision(one.patch);
    });
    for (std::size_t first = 0; first < missing.size(); first += batch_size) {
        build(scene,
              std::span(missing).subspan(first, std::min(batch_size, missing.size() - first)));
    }

    ++frame_;
    std::vector<const GpuPatch*> fetched;
    for (const ChosenPatch& one : chosen) {
        GpuPatch& patch = patches_.at(key_of(one));
        patch.last_frame = frame_;
        fetched.push_back(&patch);
    }
    if (!missing.empty()) {
        trim();
    }
    return fetched;
}

void PatchCache::build(const Scene& scene, std::span<const ChosenPatch> missing) {
    const std::unique_ptr<View> view = make_view(scene);
    std::vector<PatchMesh> meshes(missing.size());
    std::vector<PatchTexture> textures(missing.size());
    tbb::parallel_for(std::size_t{0}, missing.size(), [&](std::size_t k) {
        meshes[k] = view->build_mesh(missing[k]);
        if (missing[k].has_texture()) {
            textures[k] =
                build_distant_texture(*scene.surface, missing[k].patch, cell_size_of(missing[k]));
        }
    });
    require_spare_memory();
    for (std::size_t k = 0; k < missing.size(); ++k) {
        GpuPatch patch{GpuMesh(meshes[k]), std::nullopt};
        if (missing[k].has_texture()) {
            patch.texture.emplace(textures[k]);
        }
        patch.bytes = patch.mesh.bytes() + 2 * std::span(textures[k].colours).size_bytes();
        patch.revision = scene.surface->revision(missing[k].patch);
        patches_.insert_or_assign(key_of(missing[k]), std::move(patch));
    }
    // Drawing from a buffer that was never filled could crash the driver.
    require_no_error(take_gl_error());
}

void PatchCache::trim() {
    std::vector<std::pair<std::uint64_t, Key>> unseen;
    for (const auto& [key, patch] : patches_) {
        if (patch.last_frame != frame_) {
            unseen.emplace_back(patch.last_frame, key);
        }
    }
    std::ranges::sort(unseen, std::greater());
    std::size_t bytes = 0;
    for (const auto& [frame, key] : unseen) {
        bytes += patches_.at(key).bytes;
        if (bytes > spare_bytes) {
            patches_.erase(key);
        }
    }
}

} // namespace hexplanet
