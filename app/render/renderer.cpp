#include "render/renderer.hpp"

#include "render/gl/canvas.hpp"
#include "render/gl/gl_errors.hpp"
#include "render/passes/planet_pass.hpp"
#include "render/passes/sky_pass.hpp"
#include "render/passes/solid_pass.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {
namespace {

bool is_software_opengl() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Software"},
                               [&](const char* mark) { return name.find(mark) != name.npos; });
}

void require_room_for_prisms(std::span<const ChosenPatch> chosen) {
    // About 4 GB of vertices.
    constexpr std::size_t max_prisms = 6'000'000;
    const std::size_t prism_patches = std::ranges::count_if(chosen, &ChosenPatch::as_prisms);
    if (prism_patches * Patch::leaf_span * Patch::leaf_span > max_prisms) {
        throw std::runtime_error(fmt::format("this view would take over {} million prisms; raise "
                                             "--prism-px or come closer",
                                             max_prisms / 1'000'000));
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

    std::vector<ChosenPatch> choose(const Scene& scene) {
        std::vector<ChosenPatch> chosen = choose_patches(scene);
        require_room_for_prisms(chosen);
        cache.follow(scene);
        return chosen;
    }

    std::vector<const GpuPatch*> begin(const Scene& scene, std::vector<ChosenPatch> chosen,
                                       bool multisample, const glm::vec4& background) {
        frame.emplace(scene, std::move(chosen));
        if (!canvas || canvas->size() != scene.size) {
            canvas.emplace(scene.size);
        }
        std::vector<const GpuPatch*> patches = cache.fetch(scene, frame->patches());
        canvas->begin(multisample, background);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        // A wall seen edge-on is a sliver whose depth can overshoot; it must still cover the sky.
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_CULL_FACE);
        return patches;
    }

    FrameCost draw(const Scene& scene, Motion motion) {
        std::vector<ChosenPatch> chosen = choose(scene);
        FrameCost cost;
        cost.is_complete = motion == Motion::still ||
                           ration_patches(scene, chosen, std::bind_front(&PatchCache::has, &cache));
        const auto patches = begin(scene, std::move(chosen),
                                   motion == Motion::still || scene.quality == Quality::full,
                                   glm::vec4(space_colour, 1));
        cost.triangles =
            scene.style.shows_planet() ? planet.draw(*frame, patches) : solid.draw(*frame);
        if (traits_of(scene.style).has_sky) {
            sky.draw(*frame);
        }
        canvas->end();
        return cost;
    }

    /// Gives back the memory, and forgets whatever a failure may have left half made.
    void start_afresh() {
        frame.reset();
        canvas.reset();
        cache.clear();
        glDepthMask(GL_TRUE);
        take_gl_error();
    }
};

Renderer::Renderer() : parts_(std::make_unique<Parts>()) {}
Renderer::~Renderer() = default;

Quality Renderer::default_quality() const {
    return parts_->software ? Quality::fast : Quality::full;
}

FrameCost Renderer::draw(const Scene& scene, Motion motion) {
    // One that the panels or the marks left must not stop the planet from being drawn.
    const GLenum earlier_error = take_gl_error();
    FrameCost cost;
    try {
        cost = parts_->draw(scene, motion);
    } catch (...) {
        parts_->start_afresh();
        throw;
    }
    const GLenum error = take_gl_error();
    if (error == GL_OUT_OF_MEMORY) {
        parts_->start_afresh();
    }
    require_no_error(error != GL_NO_ERROR ? error : earlier_error);
    return cost;
}

void Renderer::wait() const {
    glFinish();
}

void Renderer::present(std::span<const Mark> marks) {
    if (!parts_->frame) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glClearColor(space_colour.r, space_colour.g, space_colour.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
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
    parts_->mark.set("depth_slack",
                     static_cast<float>(slack_px * scene.density / frame.lens().focal_px()));
    parts_->mark.set_sampler("scene_colour", 1);
    glActiveTexture(GL_TEXTURE1);
    glBindTexture(GL_TEXTURE_2D, parts_->canvas->colour());
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, parts_->canvas->depth());
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    blend_over_picture();
    for (const auto& [square, mesh] : frame.view().build_marks(marks)) {
        frame.draw(parts_->mark, GpuMesh(mesh), square, false);
    }
}

std::vector<std::uint8_t> Renderer::read_rgb(const std::function<void()>& draw_over) {
    const Canvas& canvas = parts_->canvas.value();
    canvas.resume();
    draw_over();
    return canvas.read(3);
}

std::vector<std::optional<Cell>> Renderer::draw_cells(const Scene& scene) {
    const auto patches = parts_->begin(scene, parts_->choose(scene), false, glm::vec4(0));
    const Frame& frame = *parts_->frame;
    const Program& program = parts_->cell;
    frame.use(program);
    for (std::size_t k = 0; k < patches.size(); ++k) {
        if (const ChosenPatch& chosen = frame.patches()[k]; chosen.detail != Detail::wires) {
            frame.draw(program, patches[k]->mesh, chosen.patch.square, chosen.needs_skirt);
        }
    }
    const std::vector<std::uint8_t> bytes = parts_->canvas->read(4);
    require_no_error(take_gl_error());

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
