#pragma once

#include "mesh/marks/marks.hpp"
#include "viewer/document/document.hpp"

namespace hexplanet {

/// Turns the cells that the pointer passes into connected strokes.
class BrushTool {
public:
    enum class Kind : std::uint8_t { tile, raise, lower, flatten, obstacle, erase };
    static constexpr int max_radius = 50;

    struct Options {
        Kind kind = Kind::tile;
        int radius = 1;
        std::string tile = "grass";
        /// How far one stroke raises or lowers.
        int step_m = 700;
    };

    static std::span<const std::string_view> kind_names();

    explicit BrushTool(Document& document) : document_(document) {}

    Options& options() { return options_; }

    /// Returns whether a stroke began. Flattening takes this cell's height, and the obstacle brush
    /// removes obstacles if there is one here.
    bool press(Cell cell);
    /// Nothing for the sky, which breaks the line but not the stroke.
    void drag(std::optional<Cell> cell);
    void release();

    void add_marks(std::vector<Mark>& marks, Cell hovered) const;

private:
    Brush brush_at(Cell cell) const;

    Document& document_;
    Options options_;
    std::optional<Cell> last_;
};

} // namespace hexplanet
