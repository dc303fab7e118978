#include "render/renderer.hpp"

#include "mesh/prism_patch.hpp"
#include "render/canvas.hpp"
#include "render/planet_pass.hpp"
#include "render/sky_pass.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {
namespace {

constexpr glm::vec4 space_colour{0.02, 0.027, 0.05, 1};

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
    Program mark{"mark"};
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
    const auto patches =
        parts_->begin(scene, motion == Motion::still || !parts_->software, space_colour);
    const FrameCost cost{parts_->planet.draw(*parts_->frame, patches)};
    parts_->sky.draw(*parts_->frame);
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
    if (marks.empty()) {
        return;
    }
    const Frame& frame = *parts_->frame;
    frame.use(parts_->mark);
    // A distant mesh strays from the true tops by a few pixels.
    const double slack_px = std::ranges::all_of(frame.patches(), &ChosenPatch::as_prisms) ? 3 : 12;
    parts_->mark.set("depth_slack", static_cast<float>(slack_px / frame.lens().focal_px()));
    glBindTexture(GL_TEXTURE_2D, parts_->canvas->depth());
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    GpuMesh(build_marks(*frame.scene().surface, frame.scene().relief, marks)).draw(false);
}

std::vector<std::uint8_t> Renderer::read_rgb() {
    return parts_->canvas.value().read(3);
}

std::vector<std::optional<Cell>> Renderer::draw_cells(const Scene& scene) {
    const auto patches = parts_->begin(scene, false, glm::vec4(0));
    const Frame& frame = *parts_->frame;
    const Program program("cell");
    frame.use(program);
    for (std::size_t k = 0; k < patches.size(); ++k) {
        program.set("square", static_cast<float>(frame.patches()[k].patch.square));
        patches[k]->mesh.draw(frame.patches()[k].needs_skirt);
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
