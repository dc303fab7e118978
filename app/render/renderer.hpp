#pragma once

#include "mesh/marks.hpp"
#include "mesh/scene.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hexplanet {

/// Software OpenGL multisamples only `still` frames; a GPU multisamples both.
enum class Motion : std::uint8_t { moving, still };

struct FrameCost {
    std::size_t triangles = 0;
};

/// Draws scenes into a picture of its own. It needs a current GlWindow for all its life.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The prism threshold that suits this OpenGL.
    double default_prism_px() const;
    /// Whether a `still` frame is better than a `moving` one, and so worth drawing after it.
    bool refines_still_frames() const;

    /// Draws the picture and waits for it. Throws std::runtime_error past a limit.
    FrameCost draw(const Scene& scene, Motion motion);
    /// Copies the last picture to the window and marks cells on it. Far cheaper than draw().
    void present(std::span<const Mark> marks);
    /// The last picture as RGB, top row first, without marks, once `draw_over` has added to it.
    std::vector<std::uint8_t> read_rgb(const std::function<void()>& draw_over);
    /// Draws the cell at each pixel instead of its colour, top row first; nothing for the sky.
    std::vector<std::optional<Cell>> draw_cells(const Scene& scene);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace hexplanet
