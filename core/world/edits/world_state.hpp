#pragma once

#include "world/edits/edited_planet.hpp"

namespace hexplanet {

/// A world's strokes, and how they get onto its planet.
struct World::State {
    /// What a stroke painted over, in order.
    using Overwritten = std::vector<std::pair<Cell, CellEdit>>;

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
    std::vector<Overwritten> undoable{};
    bool settled = true;
    /// Whether some edit holds more than this planet shows, since it has another grid or tile set.
    bool hides_edits = false;
    std::optional<Painting> painting{};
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
    /// Lays and lists a stroke of this grid.
    void replay(std::shared_ptr<const Stroke> stroke);
    /// Lays all the edits afresh. A coarse stroke can cover millions of cells, too many to keep for
    /// undoing. `covered` is told of them, from several threads.
    void project(Progress& progress, const std::function<void(CellRun)>& covered);
    /// What the stroke in hand stores for a cell.
    std::int16_t metres_for(const Painting& in_hand, Cell cell) const;
    /// Gives a finished stroke of water its beds, so that later brushes work from those.
    void dig(Painting& done);
};

} // namespace hexplanet
