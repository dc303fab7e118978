#pragma once

#include "mesh/patch_mesh.hpp"
#include "mesh/scene.hpp"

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

/// Lays the patches out in space. Culling, detail and picking know the layout only through this.
class View {
public:
    virtual ~View() = default;

    /// The twin of place() in shaders/view.glsl.
    virtual glm::dvec3 place(const PatchVertex& vertex, int square) const = 0;
    /// Nothing if no part of the patch can be seen.
    virtual std::optional<Sighting> sight(const Patch& patch) const = 0;
};

/// The scene must outlive the view.
std::unique_ptr<View> make_view(const Scene& scene);

} // namespace hexplanet
