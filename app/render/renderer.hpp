#pragma once

#include "mesh/marks/marks.hpp"
#include "mesh/views/scene.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hexplanet {

/// A `moving` frame leaves some detail to the next if much is new, and is multisampled only at
/// full quality. A `still` one is always complete and multisampled.
enum class Motion : std::uint8_t { moving, still };

struct FrameCost {
    std::size_t triangles = 0;
    /// If not, drawing the same scene again adds to it.
    bool is_complete = true;
};

/// Draws scenes into a picture of its own. It needs a current GlWindow for all its life.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// Full on a GPU, and fast on software OpenGL.
    Quality default_quality() const;

    /// Draws the picture, without waiting for the GPU. Throws past a limit, when memory runs out or
    /// for an error of OpenGL's; the picture may then be lost, but the renderer stays fit for use.
    FrameCost draw(const Scene& scene, Motion motion);
    /// Waits until the GPU has drawn all, so that it can be timed.
    void wait() const;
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
