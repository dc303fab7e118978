#pragma once

#include "mesh/marks/marks.hpp"
#include "mesh/patches/patch_mesh.hpp"
#include "mesh/views/scene.hpp"
#include "mesh/views/view_traits.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace hexplanet {

struct ChosenPatch;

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
/// (i, j, 1).
struct SquarePlacement {
    glm::dmat3 from_base{1};
    glm::dmat3 from_lattice{0};
    /// What flatness adds to the ground's normal.
    glm::dvec3 flat_up{0, 0, 1};
    /// The base holds a longitude, and is first shifted and projected; see MapView.
    bool is_projected = false;
    double lon_shift_rad = 0;
    /// How strongly it shows the cells on its border that belong to another sheet, from 0 to 1.
    double guest_presence = 1;
};

/// A mesh, and the square whose placements it takes.
struct SquareMesh {
    int square = 0;
    PatchMesh mesh;
};

/// Builds the patches and lays them out in space. Culling, detail, drawing and picking know the
/// layout only through this and its ViewTraits.
class View {
public:
    /// The scene must outlive the view.
    explicit View(const Scene& scene) : scene_(scene), lens_(scene.camera, scene.size) {}
    virtual ~View() = default;

    const Scene& scene() const { return scene_; }

    /// The settings that its meshes depend on. Views that agree on them share their meshes.
    virtual ViewStyle mesh_style() const = 0;
    /// Tells apart the meshes that one patch needs for cells of different widths.
    virtual int fineness(double /*cell_px*/) const { return 0; }
    /// May run on several threads at once.
    virtual PatchMesh build_mesh(const ChosenPatch& chosen) const = 0;
    /// The marked cells' tops, in order within each mesh.
    virtual std::vector<SquareMesh> build_marks(std::span<const Mark> marks) const = 0;

    /// The twin of place() in shaders/view.glsl.
    virtual glm::dvec3 place(const PatchVertex& vertex, int square) const = 0;
    /// One for each time that a square is drawn. None if place() needs only the vertex.
    virtual std::vector<SquarePlacement> placements(int /*square*/) const { return {}; }
    /// Nothing if no part of the patch can be seen.
    virtual std::optional<Sighting> sight(const Patch& patch) const = 0;
    /// Half the width and height of all that is drawn.
    virtual glm::dvec2 half_extent() const = 0;

    /// Of the place in a direction, on its cell's top.
    virtual Spot spot(const glm::dvec3& direction) const = 0;
    /// While the style is_flat(): the cell at a point of the plane.
    virtual std::optional<Cell> cell_on_plane(glm::dvec2 /*point*/) const { return std::nullopt; }
    /// Whether a path left at one edge and came back at another, in `steps` cells from a pixel.
    virtual bool is_cut_between(glm::dvec2 /*from_pixel*/, const CellOnScreen& /*to*/,
                                std::size_t /*steps*/) const {
        return false;
    }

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
