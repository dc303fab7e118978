#pragma once

#include "mesh/look/palette.hpp"
#include "mesh/surface/patch.hpp"
#include "mesh/surface/square_array.hpp"

#include <hexplanet/planet.hpp>

#include <limits>
#include <memory>

namespace hexplanet {

struct LevelRange {
    int lowest_m = std::numeric_limits<int>::max();
    int highest_m = 0;

    void include(LevelRange other) {
        lowest_m = std::min(lowest_m, other.lowest_m);
        highest_m = std::max(highest_m, other.highest_m);
    }
};

/// A planet made ready to draw: its colours and levels, at every level of detail.
class Surface {
public:
    /// A patch's texture has at most this many steps along a side.
    static constexpr int texels_per_patch = 128;

    /// Takes time in proportion to the cells, on any thread. Throws Cancelled.
    Surface(std::shared_ptr<const Planet> planet, Look look, Progress& progress);

    const Planet& planet() const { return *planet_; }
    Look look() const { return look_; }
    const Grid& grid() const { return planet_->grid; }
    const Palette& palette() const { return palette_; }
    /// The level at which a cell is drawn.
    int level_m(Cell cell) const { return drawn_levels_m_[planet_->level_m(cell)]; }

    /// Catches up with edits to some cells, in time that depends only on their number.
    void refresh(std::span<const Cell> cells);
    /// Rises with each refresh() that changes anything; and the value at a patch's last change.
    std::uint32_t revision() const { return revision_; }
    std::uint32_t revision(const Patch& patch) const { return summary(patch).revision; }

    LevelRange levels(const Patch& patch) const { return summary(patch).levels; }
    /// A level that nothing in or next to the patch lies below.
    int floor_m(const Patch& patch) const;

    /// The texels along a side of a square when each stands for `stride` nodes, a power of two.
    /// Texel (i,j) is centred on node (i·stride, j·stride).
    int texels_per_side(int stride) const { return (grid().n() + stride - 1) / stride + 1; }
    /// Reads along a row, from the texel at `first`.
    void read_texels(int stride, Node first, std::span<Texel> out) const;

private:
    struct Summary {
        LevelRange levels;
        std::uint32_t revision = 0;
    };

    const Summary& summary(const Patch& patch) const;
    Summary& summary(const Patch& patch);
    std::vector<Patch> leaves_around(std::span<const Cell> cells) const;
    void average_row(int stride, Node first, int count);
    void measure(const Patch& patch);

    std::shared_ptr<const Planet> planet_;
    Look look_;
    Palette palette_;
    /// By true level.
    std::vector<std::int16_t> drawn_levels_m_;
    /// For strides 2, 4, 8…; stride 1 is read from the planet.
    std::vector<SquareArray<Texel>> averages_;
    /// For leaves, their parents, and so on up.
    std::vector<SquareArray<Summary>> summaries_;
    std::uint32_t revision_ = 0;
};

} // namespace hexplanet
