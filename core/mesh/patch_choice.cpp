#include "mesh/patch_choice.hpp"

#include "mesh/distant_patch.hpp"
#include "mesh/prism_patch.hpp"

namespace hexplanet {
namespace {

/// Keeps a distant patch's texels close to a pixel each.
constexpr double widest_patch_px = 1.5 * Surface::texels_per_patch;
constexpr double narrowest_hexagon_px = 2.8;

void drop_needless_skirts(std::vector<ChosenPatch>& chosen) {
    const auto key = [](const ChosenPatch& one) { return std::pair(one.patch, one.as_prisms()); };
    const bool all_prisms = std::ranges::all_of(chosen, &ChosenPatch::as_prisms);
    std::ranges::sort(chosen, {}, key);
    for (ChosenPatch& one : chosen) {
        const auto has_like_neighbour = [&](glm::ivec2 step) {
            Patch next = one.patch;
            next.i += step.x * next.span;
            next.j += step.y * next.span;
            return std::ranges::binary_search(chosen, std::pair(next, one.as_prisms()), {}, key);
        };
        constexpr glm::ivec2 steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        one.needs_skirt = !all_prisms && !std::ranges::all_of(steps, has_like_neighbour);
    }
}

} // namespace

std::vector<ChosenPatch> choose_patches(const Scene& scene) {
    const Grid& grid = scene.surface->grid();
    const std::unique_ptr<View> view = make_view(scene);
    const double cell_px_at_one = Lens(scene.camera, scene.size).focal_px() * grid.cell_width_rad();

    std::vector<ChosenPatch> chosen;
    std::vector<Patch> pending;
    pending.reserve(64);
    for (int square = 0; square < Grid::square_count; ++square) {
        pending.push_back({square, 0, 0, Patch::root_span(grid)});
    }
    while (!pending.empty()) {
        const Patch patch = pending.back();
        pending.pop_back();
        const std::optional<Sighting> sighting = view->sight(patch);
        if (!sighting) {
            continue;
        }
        const double cell_px = cell_px_at_one / std::max(sighting->distance, 1e-9);
        const bool as_prisms = cell_px >= scene.prism_px;
        if (patch.span > Patch::leaf_span &&
            (as_prisms || patch.span * cell_px > widest_patch_px)) {
            patch.for_each_child(grid, [&](const Patch& child) { pending.push_back(child); });
        } else {
            const Detail distant =
                cell_px >= narrowest_hexagon_px ? Detail::hexagons : Detail::blended;
            chosen.push_back({patch, as_prisms ? Detail::prisms : distant, *sighting, cell_px});
        }
    }
    drop_needless_skirts(chosen);
    std::ranges::sort(chosen, {}, [](const ChosenPatch& one) { return one.sighting.distance; });
    return chosen;
}

PatchMesh build_mesh(const Scene& scene, const ChosenPatch& chosen) {
    return chosen.as_prisms() ? build_prism_patch(*scene.surface, scene.relief, chosen.patch)
                              : build_distant_mesh(*scene.surface, chosen.patch);
}

} // namespace hexplanet
