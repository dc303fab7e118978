#include "render/renderer.hpp"

#include "mesh/prism_patch.hpp"
#include "mesh/unfolded_patch.hpp"
#include "render/canvas.hpp"
#include "render/planet_pass.hpp"
#include "render/sky_pass.hpp"
#include "render/solid_pass.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {
namespace {

bool is_software_opengl() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                               [&](const char* mark) { return name.find(mark) != name.npos; });
}

void require_no_gl_error() {
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw std::runtime_error(
            error == GL_OUT_OF_MEMORY
                ? "the graphics memory is full; ask for a smaller picture or raise --prism-px"
                : fmt::format("OpenGL failed with error {:#x}; update the graphics driver", error));
    }
}

} // namespace

struct Renderer::Parts {
    bool software = is_software_opengl();
    SkyPass sky;
    PlanetPass planet{software};
    SolidPass solid;
    Program mark{"mark"};
    Program cell{"cell"};
    PatchCache cache;
    std::optional<Canvas> canvas;
    std::optional<Frame> frame;

    std::vector<const GpuPatch*> begin(const Scene& scene, bool multisample,
                                       const glm::vec4& background) {
        Frame next(scene);
        if (!canvas || canvas->size() != scene.size) {
            frame.reset();
            canvas.emplace(scene.size);
        }
        frame = std::move(next);
        std::vector<const GpuPatch*> patches = cache.fetch(scene, frame->patches());
        canvas->begin(multisample, background);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        // A wall seen edge-on is a sliver whose depth can overshoot; it must still cover the sky.
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_CULL_FACE);
        return patches;
    }
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}
Renderer::~Renderer() = default;

double Renderer::default_prism_px() const {
    return parts_->software ? 10 : 3;
}

bool Renderer::refines_still_frames() const {
    return parts_->software;
}

FrameCost Renderer::draw(const Scene& scene, Motion motion) {
    const auto patches = parts_->begin(scene, motion == Motion::still || !parts_->software,
                                       glm::vec4(space_colour, 1));
    const Frame& frame = *parts_->frame;
    const FrameCost cost{scene.style.shows_planet() ? parts_->planet.draw(frame, patches)
                                                    : parts_->solid.draw(frame)};
    if (scene.style.shows_planet() && !scene.style.is_unfolded()) {
        parts_->sky.draw(frame);
    }
    parts_->canvas->end();
    glFinish();
    require_no_gl_error();
    return cost;
}

void Renderer::present(std::span<const Mark> marks) {
    if (!parts_->frame) {
        return;
    }
    parts_->canvas->copy_to_window();
    const Frame& frame = *parts_->frame;
    const Scene& scene = frame.scene();
    if (marks.empty() || !scene.style.shows_planet()) {
        return;
    }
    frame.use(parts_->mark);
    // A distant mesh strays from the true tops by a few pixels.
    const double slack_px = std::ranges::all_of(frame.patches(), &ChosenPatch::as_prisms) ? 3 : 12;
    parts_->mark.set("depth_slack", static_cast<float>(slack_px / frame.lens().focal_px()));
    glBindTexture(GL_TEXTURE_2D, parts_->canvas->depth());
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    blend_over_picture();
    if (!scene.style.is_unfolded()) {
        GpuMesh(build_marks(*scene.surface, scene.relief, marks)).draw(false);
        return;
    }
    const auto meshes = build_unfolded_marks(scene, marks);
    for (int square = 0; square < Grid::square_count; ++square) {
        if (!meshes[square].indices.empty()) {
            frame.draw(parts_->mark, GpuMesh(meshes[square]), square, false);
        }
    }
}

std::vector<std::uint8_t> Renderer::read_rgb(const std::function<void()>& draw_over) {
    const Canvas& canvas = parts_->canvas.value();
    canvas.resume();
    draw_over();
    return canvas.read(3);
}

std::vector<std::optional<Cell>> Renderer::draw_cells(const Scene& scene) {
    const auto patches = parts_->begin(scene, false, glm::vec4(0));
    const Frame& frame = *parts_->frame;
    const Program& program = parts_->cell;
    frame.use(program);
    for (std::size_t k = 0; k < patches.size(); ++k) {
        if (const ChosenPatch& chosen = frame.patches()[k]; chosen.detail != Detail::wires) {
            frame.draw(program, patches[k]->mesh, chosen.patch.square, chosen.needs_skirt);
        }
    }
    const std::vector<std::uint8_t> bytes = parts_->canvas->read(4);
    require_no_gl_error();

    const Grid& grid = scene.surface->grid();
    std::vector<std::optional<Cell>> cells(bytes.size() / 4);
    for (std::size_t k = 0; k < cells.size(); ++k) {
        const std::uint8_t* pixel = &bytes[4 * k];
        if (pixel[3] != 0) {
            cells[k] =
                grid.cell(Node{pixel[3] - 1, std::min(pixel[0] | (pixel[2] & 15) << 8, grid.n()),
                               std::min(pixel[1] | (pixel[2] >> 4) << 8, grid.n())});
        }
    }
    return cells;
}

} // namespace hexplanet
