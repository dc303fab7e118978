#include "mesh/views/picking.hpp"

#include "mesh/patches/distant_patch.hpp"
#include "mesh/patches/patch_choice.hpp"

namespace hexplanet {
namespace {

/// How far along the ray it enters the sphere; negative if it starts inside.
std::optional<double> entry_distance(const Ray& ray, const Sphere& sphere) {
    const glm::dvec3 to_centre = sphere.centre - ray.origin;
    const double along = dot(to_centre, ray.direction);
    const double half_chord_squared =
        sphere.radius * sphere.radius - dot(to_centre, to_centre) + along * along;
    if (half_chord_squared < 0) {
        return std::nullopt;
    }
    return along - std::sqrt(half_chord_squared);
}

/// The barycentric place at which a ray from the origin meets a triangle's front. An edge's test
/// only changes sign in the triangle across it, so no ray slips between the two.
std::optional<glm::dvec3> meet(const glm::dvec3& direction, const glm::dmat3& triangle) {
    glm::dvec3 weights;
    for (int k = 0; k < 3; ++k) {
        weights[k] = dot(direction, cross(triangle[(k + 2) % 3], triangle[(k + 1) % 3]));
        if (weights[k] < 0) {
            return std::nullopt;
        }
    }
    const double sum = weights.x + weights.y + weights.z;
    return sum > 0 ? std::optional(weights / sum) : std::nullopt;
}

bool is_hidden(const Scene& scene, Cell cell, const glm::dvec3& eye, double highest_radius) {
    const Grid& grid = scene.surface->grid();
    glm::dvec3 point = grid.centre(cell) * top_radius(scene, cell);
    const glm::dvec3 step = normalize(eye - point) * (0.15 * grid.cell_width_rad());
    for (int steps = static_cast<int>(distance(eye, point) / length(step));
         steps > 0 && length(point) < highest_radius; --steps) {
        point += step;
        const Cell passed = grid.cell_at(point);
        if (passed != cell && length(point) < top_radius(scene, passed)) {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Hit> pick(const Scene& scene, glm::dvec2 pixel) {
    const Ray ray = Lens(scene.camera, scene.size).ray_through(pixel);
    const std::unique_ptr<View> view = make_view(scene);
    if (scene.style.is_flat()) {
        const std::optional<Cell> cell = view->cell_on_plane(ray.on_plane());
        return cell ? std::optional(Hit{*cell, ray.on_plane()}) : std::nullopt;
    }
    const Grid& grid = scene.surface->grid();
    std::optional<Hit> hit;
    double nearest = std::numeric_limits<double>::infinity();
    std::vector<glm::dvec3> placed;
    for (const ChosenPatch& chosen : choose_patches(scene)) {
        const std::optional<double> entry = entry_distance(ray, chosen.sighting.bounds);
        if (!entry || *entry > nearest) {
            continue;
        }
        const PatchMesh mesh = view->build_mesh(chosen);
        placed.clear();
        for (const PatchVertex& vertex : mesh.vertices) {
            placed.push_back(view->place(vertex, chosen.patch.square) - ray.origin);
        }
        for (std::size_t k = 0; k < mesh.index_count(chosen.needs_skirt); k += 3) {
            const std::uint32_t* index = &mesh.indices[k];
            const glm::dmat3 triangle(placed[index[0]], placed[index[1]], placed[index[2]]);
            const std::optional<glm::dvec3> weights = meet(ray.direction, triangle);
            const double along = weights ? dot(triangle * *weights, ray.direction) : 0;
            if (along <= 0 || along >= nearest) {
                continue;
            }
            // A prism's offsets say where on its cell a vertex is, and never leave that cell.
            const auto lattice = [&](int corner) {
                const PatchVertex& vertex = mesh.vertices[index[corner]];
                return chosen.as_prisms() ? glm::dvec2(vertex.node) : vertex.lattice();
            };
            const glm::ivec2 node =
                nearest_node(glm::dmat3x2(lattice(0), lattice(1), lattice(2)) * *weights);
            if (node == clamp(node, 0, grid.n())) {
                nearest = along;
                hit = Hit{grid.cell(Node{chosen.patch.square, node.x, node.y}),
                          ray.origin + ray.direction * along};
            }
        }
    }
    return hit;
}

std::vector<VisibleCell> large_visible_cells(const Scene& scene, double least_width_px) {
    const Grid& grid = scene.surface->grid();
    std::vector<Cell> cells;
    int highest_m = 0;
    for (const ChosenPatch& chosen : choose_patches(scene)) {
        if (chosen.cell_px >= least_width_px) {
            chosen.patch.for_each_node(grid, [&](Node node) { cells.push_back(grid.cell(node)); });
            highest_m = std::max(highest_m, scene.surface->levels(chosen.patch).highest_m);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());

    const glm::dvec3 eye = Lens(scene.camera, scene.size).eye();
    const glm::dvec2 size(scene.size.width, scene.size.height);
    std::vector<VisibleCell> visible;
    for (const Cell cell : cells) {
        const std::optional<CellOnScreen> place = find_on_screen(scene, cell);
        if (place && place->width_px >= least_width_px &&
            place->pixel == clamp(place->pixel, glm::dvec2(0), size) &&
            (!traits_of(scene.style).has_heights ||
             !is_hidden(scene, cell, eye, scene.relief.radius_at(highest_m)))) {
            visible.push_back({cell, *place});
        }
    }
    return visible;
}

} // namespace hexplanet
