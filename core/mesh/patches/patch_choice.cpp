#include "mesh/patches/patch_choice.hpp"

namespace hexplanet {
namespace {

// Widths are at a density of 1.
/// Keeps a distant patch's texels close to a pixel each.
constexpr double widest_patch_px = 1.5 * Surface::texels_per_patch;
constexpr double narrowest_hexagon_px = 2.8;

void drop_needless_skirts(std::vector<ChosenPatch>& chosen) {
    const auto key = [](const ChosenPatch& one) { return std::pair(one.patch, one.is_close()); };
    const bool all_close = std::ranges::all_of(chosen, &ChosenPatch::is_close);
    std::ranges::sort(chosen, {}, key);
    for (ChosenPatch& one : chosen) {
        const auto has_like_neighbour = [&](glm::ivec2 step) {
            Patch next = one.patch;
            next.i += step.x * next.span;
            next.j += step.y * next.span;
            return std::ranges::binary_search(chosen, std::pair(next, one.is_close()), {}, key);
        };
        constexpr glm::ivec2 steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        one.needs_skirt = !all_close && !std::ranges::all_of(steps, has_like_neighbour);
    }
}

Detail distant_detail(const Scene& scene, double cell_px) {
    return cell_px >= narrowest_hexagon_px * scene.density ? Detail::cells : Detail::blended;
}

Detail detail_for(const Scene& scene, double cell_px) {
    // Wires hide the smallest prisms' shapes, and double their cost.
    const bool has_wires = scene.style.shows_wires();
    if (cell_px >= scene.prism_threshold_px() * (has_wires ? 1.35 : 1) &&
        traits_of(scene.style).has_heights) {
        return scene.style.shows_bare_triangles() ? Detail::triangles : Detail::prisms;
    }
    return distant_detail(scene, cell_px);
}

} // namespace

std::vector<ChosenPatch> choose_patches(const Scene& scene) {
    const Grid& grid = scene.surface->grid();
    const std::unique_ptr<View> view = make_view(scene);
    const double cell_px_at_one = Lens(scene.camera, scene.size).focal_px() * grid.cell_width_rad();

    std::vector<ChosenPatch> chosen;
    std::vector<Patch> pending;
    pending.reserve(64);
    for (int square = 0; scene.style.shows_planet() && square < Grid::square_count; ++square) {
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
        ChosenPatch one{patch, detail_for(scene, cell_px), *sighting, cell_px};
        if (patch.span > Patch::leaf_span &&
            (one.is_close() || patch.span * cell_px > widest_patch_px * scene.density)) {
            patch.for_each_child(grid, [&](const Patch& child) { pending.push_back(child); });
        } else {
            one.fineness = view->fineness(cell_px / scene.density);
            chosen.push_back(one);
        }
    }
    drop_needless_skirts(chosen);
    std::ranges::sort(chosen, {}, [](const ChosenPatch& one) { return one.sighting.distance; });
    return chosen;
}

bool ration_patches(const Scene& scene, std::span<ChosenPatch> chosen,
                    const std::function<bool(const ChosenPatch&)>& is_built) {
    // Either kind takes about 130 kB.
    const auto is_costly = [](const ChosenPatch& one) {
        return one.as_prisms() || one.patch.span >= Surface::texels_per_patch;
    };
    // Each frame of the wait draws all that is built again, so there must be few of them.
    constexpr std::ptrdiff_t usual_ration = 128;
    constexpr std::ptrdiff_t most_frames = 8;
    std::ptrdiff_t left =
        std::max(usual_ration, std::ranges::count_if(chosen, is_costly) / most_frames + 1);
    for (ChosenPatch& one : chosen) {
        if (is_costly(one) && !is_built(one) && --left < 0) {
            one.is_rough = !one.as_prisms();
            one.detail = distant_detail(scene, one.cell_px);
        }
    }
    for (ChosenPatch& one : chosen) {
        one.needs_skirt = one.needs_skirt || left < 0;
    }
    return left >= 0;
}

} // namespace hexplanet
