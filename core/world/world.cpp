#include <hexplanet/world.hpp>

#include "world/consequences.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

namespace hexplanet {
namespace {

using Metres = std::numeric_limits<std::int16_t>;

bool same_cells(const Grid& a, const Grid& b) {
    return a.n() == b.n() && a.layout() == b.layout();
}

Stroke::Kind recorded_as(Brush::Kind kind) {
    constexpr Stroke::Kind kinds[] = {Stroke::Kind::tile,      Stroke::Kind::elevation,
                                      Stroke::Kind::elevation, Stroke::Kind::block,
                                      Stroke::Kind::unblock,   Stroke::Kind::erase};
    return kinds[static_cast<int>(kind)];
}

CellEdit painted(CellEdit edit, Stroke::Kind kind, std::optional<TileId> tile,
                 std::int16_t elevation_m) {
    switch (kind) {
    case Stroke::Kind::tile:
        edit.tile = tile ? tile : edit.tile;
        return edit;
    case Stroke::Kind::elevation:
        edit.elevation_m = elevation_m;
        return edit;
    case Stroke::Kind::block:
    case Stroke::Kind::unblock:
        edit.obstacle = kind == Stroke::Kind::block;
        return edit;
    case Stroke::Kind::erase:
        break;
    }
    return {};
}

void validate(const Brush& brush, const TileSet& set) {
    if (brush.kind == Brush::Kind::tile && !set.find(brush.tile)) {
        std::vector<std::string_view> names;
        for (const Tile& tile : set.tiles()) {
            names.emplace_back(tile.name);
        }
        throw std::invalid_argument(fmt::format("there is no tile named '{}'; the tiles are {}",
                                                brush.tile, fmt::join(names, ", ")));
    }
    if (brush.metres < Metres::min() || brush.metres > Metres::max()) {
        throw std::invalid_argument(fmt::format("{} m is out of range; give from {} to {}",
                                                brush.metres, Metres::min(), Metres::max()));
    }
}

} // namespace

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
    Edits edits{};
    /// For the last few of `edits`.
    std::vector<Overwritten> undoable{};
    bool settled = true;
    std::optional<Painting> painting{};
    /// The cells of the stroke being painted.
    std::vector<bool> in_stroke{};

    void set(Cell cell, const CellEdit& edit) { settled &= !edited.set_edit(cell, edit); }
};

World::World(Planet unedited, const Edits& edits, int made_by)
    : state_(new State{EditedPlanet(std::move(unedited)), made_by}) {
    for (const std::shared_ptr<const Stroke>& stroke : edits) {
        redo(stroke);
    }
}

World::~World() = default;
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;

const Planet& World::planet() const {
    return state_->edited.planet();
}

const Edits& World::edits() const {
    return state_->edits;
}

int World::made_by() const {
    return state_->made_by;
}

Planet World::unedited() const {
    return state_->edited.unedited();
}

std::vector<Cell> World::paint(const Brush& brush, std::span<const Cell> cells) {
    begin_stroke(brush);
    std::vector<Cell> changed = dab(cells);
    end_stroke();
    return changed;
}

void World::begin_stroke(const Brush& brush) {
    validate(brush, *planet().tile_set);
    end_stroke();
    state_->in_stroke.resize(planet().grid.size());
    state_->painting = {brush,
                        {planet().grid, recorded_as(brush.kind),
                         brush.kind == Brush::Kind::tile ? brush.tile : ""}};
}

std::vector<Cell> World::dab(std::span<const Cell> cells) {
    if (!state_->painting) {
        throw std::logic_error("dab() needs a stroke; call begin_stroke() first");
    }
    if (!cells.empty()) {
        static_cast<void>(
            planet().grid.coords(std::ranges::max(cells))); // Throws if it is outside.
    }
    auto& [brush, stroke, overwritten] = *state_->painting;
    const std::optional<TileId> tile = planet().tile_set->find(stroke.tile);
    std::vector<Cell> changed;
    for (const Cell cell : cells) {
        if (state_->in_stroke[cell.id]) {
            continue;
        }
        const int from_m = brush.kind == Brush::Kind::raise ? planet().elevation_m[cell] : 0;
        const auto elevation_m = static_cast<std::int16_t>(
            std::clamp<int>(from_m + brush.metres, Metres::min(), Metres::max()));
        const CellEdit before = state_->edited.edit(cell);
        const CellEdit after = painted(before, stroke.kind, tile, elevation_m);
        if (after == before) {
            continue;
        }
        state_->in_stroke[cell.id] = true;
        state_->set(cell, after);
        overwritten.emplace_back(cell, before);
        stroke.cells.push_back(cell);
        if (stroke.kind == Stroke::Kind::elevation) {
            stroke.elevations_m.push_back(elevation_m);
        }
        changed.push_back(cell);
    }
    return changed;
}

bool World::end_stroke() {
    std::optional<State::Painting> done = std::exchange(state_->painting, std::nullopt);
    if (!done || done->stroke.cells.empty()) {
        return false;
    }
    for (const Cell cell : done->stroke.cells) {
        state_->in_stroke[cell.id] = false;
    }
    state_->edits.push_back(std::make_shared<const Stroke>(std::move(done->stroke)));
    state_->undoable.push_back(std::move(done->overwritten));
    return true;
}

bool World::can_undo() const {
    return !state_->undoable.empty();
}

std::vector<Cell> World::undo() {
    end_stroke();
    if (!can_undo()) {
        throw std::logic_error("there is no stroke to undo; ask can_undo() first");
    }
    std::vector<Cell> changed;
    State::Overwritten& overwritten = state_->undoable.back();
    std::ranges::reverse(overwritten);
    for (const auto& [cell, edit] : overwritten) {
        state_->set(cell, edit);
        changed.push_back(cell);
    }
    state_->undoable.pop_back();
    state_->edits.pop_back();
    return changed;
}

std::vector<Cell> World::redo(std::shared_ptr<const Stroke> stroke) {
    end_stroke();
    const bool is_native = same_cells(stroke->grid, planet().grid);
    Stroke here = is_native ? *stroke : project(*stroke, planet().grid);
    const std::optional<TileId> tile = planet().tile_set->find(here.tile);
    // A stroke from a coarse grid can cover millions of cells, too many to keep for undoing.
    State::Overwritten overwritten;
    for (std::size_t k = 0; k < here.cells.size(); ++k) {
        const CellEdit before = state_->edited.edit(here.cells[k]);
        const bool has_heights = here.kind == Stroke::Kind::elevation;
        state_->set(here.cells[k],
                    painted(before, here.kind, tile, has_heights ? here.elevations_m[k] : 0));
        if (is_native) {
            overwritten.emplace_back(here.cells[k], before);
        }
    }
    state_->undoable.push_back(std::move(overwritten));
    if (!is_native) {
        state_->undoable.clear();
    }
    state_->edits.push_back(std::move(stroke));
    return std::move(here.cells);
}

bool World::is_settled() const {
    return state_->settled;
}

Consequences World::find_consequences(Progress& progress) const {
    return hexplanet::find_consequences(state_->edited, progress);
}

Consequences World::consequences() const {
    const Planet& now = planet();
    Consequences all{{}, now.lake_levels_m};
    state_->edited.for_each_remembered([&](Cell cell, const EditedPlanet::Original& was) {
        if (was.elevation_painted || was.drain != now.drain[cell] ||
            was.tile != now.tile_id[cell]) {
            all.changes.push_back({cell, now.drain[cell], now.tile_id[cell]});
        }
    });
    return all;
}

std::vector<Cell> World::settle(const Consequences& consequences) {
    state_->settled = true;
    return state_->edited.apply(consequences);
}

void World::settle() {
    if (Progress unwatched; !is_settled()) {
        settle(find_consequences(unwatched));
    }
}

World make_world(const Recipe& recipe, const Edits& edits, Progress& progress) {
    return make_world(generate(recipe, progress), edits, generator_version, progress);
}

World make_world(Planet unedited, const Edits& edits, int made_by, Progress& progress) {
    World world(std::move(unedited), {}, made_by);
    for (const std::shared_ptr<const Stroke>& stroke : edits) {
        progress.check();
        world.redo(stroke);
    }
    if (!world.is_settled()) {
        world.settle(world.find_consequences(progress));
    }
    return world;
}

} // namespace hexplanet
