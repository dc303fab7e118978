#pragma once

#include "mesh/patches/patch_mesh.hpp"
#include "mesh/views/scene.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace hexplanet {

/// How a patch lies before the camera.
struct Sighting {
    /// Holds the patch and its skirt.
    Sphere bounds;
    /// From the eye to the nearest of its tops, or less.
    double distance = 0;
};

/// Where a place of the planet lies in a view's space.
struct Spot {
    glm::dvec3 position;
    /// A unit vector out of the ground.
    glm::dvec3 up;
};

/// Where a spot is drawn.
struct CellOnScreen {
    glm::dvec2 pixel;
    double width_px = 0;
    /// From 0 seen edge-on to 1 seen from straight above.
    double facing = 1;
};

/// Lays one square of an unfolded planet out: a vertex lies at from_base · base + from_lattice ·
/// (i, j, 1). The map's base is first moved to its meridian; see MapView.
struct Placement {
    glm::dmat3 from_base{1};
    glm::dmat3 from_lattice{0};
    /// What flatness adds to the ground's normal.
    glm::dvec3 flat_up{0, 0, 1};
    double lon_shift_rad = 0;
};

/// Lays the patches out in space. Culling, detail and picking know the layout only through this.
class View {
public:
    /// The scene must outlive the view.
    explicit View(const Scene& scene) : scene_(scene), lens_(scene.camera, scene.size) {}
    virtual ~View() = default;

    /// The twin of place() in shaders/view.glsl.
    virtual glm::dvec3 place(const PatchVertex& vertex, int square) const = 0;
    /// One for each time that a square is drawn.
    virtual std::vector<Placement> placements(int /*square*/) const { return {{}}; }
    /// Nothing if no part of the patch can be seen.
    virtual std::optional<Sighting> sight(const Patch& patch) const = 0;
    /// Half the width and height of all that is drawn.
    virtual glm::dvec2 half_extent() const = 0;

    /// Of the place in a direction, on its cell's top.
    virtual Spot spot(const glm::dvec3& direction) const = 0;
    /// While the style is_flat(): the cell at a point of the plane.
    virtual std::optional<Cell> cell_on_plane(glm::dvec2 /*point*/) const { return std::nullopt; }

    /// Nothing beyond the horizon or behind the eye. Taller cells may still hide it: ask pick().
    std::optional<CellOnScreen> on_screen(const Spot& spot) const;

protected:
    const Grid& grid() const { return scene_.surface->grid(); }

    const Scene& scene_;
    Lens lens_;
};

std::unique_ptr<View> make_view(const Scene& scene);

/// View::on_screen() for the middle of a cell's top.
std::optional<CellOnScreen> find_on_screen(const Scene& scene, Cell cell);

} // namespace hexplanet
