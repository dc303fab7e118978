#pragma once

#include "mesh/patches/patch_choice.hpp"
#include "render/gl/gpu_mesh.hpp"
#include "render/gl/program.hpp"

namespace hexplanet {

inline constexpr glm::vec3 space_colour{0.02, 0.027, 0.05};

/// What every pass needs to know about one picture.
class Frame {
public:
    Frame(Scene scene, std::vector<ChosenPatch> patches);
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;

    const Scene& scene() const { return scene_; }
    const View& view() const { return *view_; }
    const Lens& lens() const { return lens_; }
    /// Nearest first, and then any wires.
    const std::vector<ChosenPatch>& patches() const { return patches_; }

    /// Starts using a program and gives it the camera, the relief and the light.
    void use(const Program& program) const;
    /// Draws a mesh of one square wherever the view puts it. Returns the number of triangles.
    std::size_t draw(const Program& in_use, const GpuMesh& mesh, int square, bool with_skirt) const;

private:
    Scene scene_;
    std::unique_ptr<View> view_ = make_view(scene_);
    Lens lens_;
    std::vector<ChosenPatch> patches_;
    double near_ = 0;
    double far_ = 0;
};

} // namespace hexplanet
