#pragma once

#include "world/edits/edited_planet.hpp"
#include "world/shapes/shaper.hpp"

#include <variant>

namespace hexplanet {

/// A world's strokes, and how they get onto its planet.
struct World::State {
    /// What a stroke painted over, in order.
    using Overwritten = std::vector<std::pair<Cell, CellEdit>>;

    /// What a shape was laid over.
    struct Underlay {
        std::vector<ShapedGround::Spot> spots;
        /// The number of channels before it.
        std::size_t channels = 0;
    };

    struct Sketch {
        Shape shape;
        Underlay under;
    };

    struct Painting {
        Brush brush;
        Stroke stroke;
        Overwritten overwritten{};
    };

    EditedPlanet edited;
    int made_by;
    double ocean_share = hexplanet::ocean_share(edited.planet());
    std::shared_ptr<const PointTable> places = edited.planet().recipe.points;
    Edits edits{};
    /// For the last few of `edits`.
    std::vector<std::variant<Overwritten, Underlay>> undoable{};
    bool settled = true;
    /// Whether some edit holds more than this planet shows, since it has another grid or tile set.
    bool hides_edits = false;
    std::optional<Painting> painting{};
    std::optional<Sketch> sketch{};
    Shaper shaper{edited.planet().grid, edited.planet().recipe};
    std::vector<std::vector<Cell>> channels{};
    /// The cells that the stroke in hand has passed.
    std::vector<bool> in_stroke = std::vector<bool>(edited.planet().grid.size());

    const Grid& grid() const { return edited.planet().grid; }
    const TileSet& tiles() const { return *edited.planet().tile_set; }
    void set(Cell cell, const CellEdit& edit) { settled &= !edited.set_edit(cell, edit); }

    /// Paints a cell of a stroke of this grid, unless the stroke has passed it.
    void paint(const Stroke& stroke, std::size_t position, std::optional<TileId> tile,
               Overwritten& overwritten);
    void leave(const Stroke& stroke);
    /// Lists a stroke without laying it.
    void append(std::shared_ptr<const Stroke> stroke);
    /// Lays and lists a stroke of this grid, or a shape. Returns the cells that look different.
    std::vector<Cell> replay(std::shared_ptr<const Stroke> stroke);
    /// These two change the shaped ground, which the planet shows after show().
    Underlay lay(ShapedGround ground);
    void take_back(const Underlay& under);
    /// Lays and shows what all the shapes made, with nothing kept to take back.
    void restore(const ShapedGround& ground);
    ShapedGround work_out(const Shape& shape, Progress& progress);
    /// Adds the cells of an underlay to `cells`.
    void show(const Underlay& under, std::vector<Cell>& cells);
    /// Lays all the edits afresh. A coarse stroke can cover millions of cells, too many to keep for
    /// undoing. `covered` is told of them, from several threads.
    void project(Progress& progress, const std::function<void(CellRun)>& covered);
    /// What the stroke in hand stores for a cell.
    std::int16_t metres_for(const Painting& in_hand, Cell cell) const;
    /// Gives a finished stroke of water its beds, so that later brushes work from those.
    void dig(Painting& done);
};

} // namespace hexplanet
