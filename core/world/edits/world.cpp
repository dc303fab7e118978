#include <hexplanet/world.hpp>

#include "world/edits/water_changes.hpp"
#include "world/edits/world_state.hpp"
#include "world/layers/layers.hpp"
#include "world/planet/soundness.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

namespace hexplanet {
namespace {

using Metres = std::numeric_limits<std::int16_t>;

Stroke::Kind recorded_as(const Brush& brush, const TileSet& set) {
    using enum Stroke::Kind;
    switch (brush.kind) {
    case Brush::Kind::tile:
        return std::array{tile, land,
                          water}[static_cast<int>(set.medium_of(set.find(brush.tile).value_or(0)))];
    case Brush::Kind::elevation:
        return flatten;
    case Brush::Kind::raise:
        return brush.metres < 0 ? lower : raise;
    case Brush::Kind::block:
        return block;
    case Brush::Kind::unblock:
        return unblock;
    case Brush::Kind::erase:
        break;
    }
    return erase;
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

std::vector<Cell> cells_of(std::span<const std::pair<Cell, CellEdit>> edits) {
    std::vector<Cell> cells(edits.size());
    std::ranges::transform(edits, cells.begin(), [](const auto& edit) { return edit.first; });
    return cells;
}

void require_usable(const Edits& edits, const Grid& grid) {
    EditLimits(grid).add(edits);
    for (const std::shared_ptr<const Stroke>& stroke : edits) {
        validate(*stroke);
    }
}

} // namespace

World::World(Planet unedited, const Edits& edits, int made_by, Progress* progress,
             const ShapedGround* shaped)
    : state_(new State{EditedPlanet(std::move(unedited)), made_by}) {
    Progress unwatched;
    progress = progress != nullptr ? progress : &unwatched;
    require_usable(edits, state_->grid());
    if (shaped != nullptr) {
        require_sound(*shaped, state_->grid());
        state_->restore(*shaped);
    } else {
        for (const Shape& shape : shapes_of(edits)) {
            std::vector<Cell> changed;
            state_->show(state_->lay(state_->work_out(shape, *progress)), changed);
        }
    }

    const auto own = std::find_if(edits.rbegin(), edits.rend(), [&](const auto& stroke) {
                         return !stroke->is_on(state_->grid());
                     }).base();
    if (own != edits.begin()) {
        std::for_each(edits.begin(), own, [&](const auto& stroke) { state_->append(stroke); });
        state_->project(*progress, [](CellRun) {});
    }
    std::for_each(own, edits.end(), [&](const auto& stroke) {
        progress->check();
        if (stroke->shape) {
            state_->append(stroke);
            state_->undoable.clear();
        } else {
            state_->replay(stroke);
        }
    });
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

Edits World::edits_so_far() const {
    Edits all = edits();
    if (state_->painting && !state_->painting->stroke.cells.empty()) {
        all.push_back(std::make_shared<const Stroke>(state_->painting->stroke));
    }
    if (const std::optional<State::Sketch>& sketch = state_->sketch) {
        all.push_back(std::make_shared<const Stroke>(Stroke::of(sketch->shape)));
    }
    return all;
}

int World::made_by() const {
    return state_->made_by;
}

Planet World::unedited() const {
    std::vector<std::string_view> names;
    for_each_array([&](const Layer& layer, auto) { names.push_back(layer.name); });
    return unedited_part(names);
}

Planet World::unedited_part(std::span<const std::string_view> layer_names) const {
    return state_->edited.unedited_part(layer_names);
}

double World::unedited_ocean_share() const {
    return state_->ocean_share;
}

const std::shared_ptr<const PointTable>& World::places() const {
    return state_->places;
}

void World::import_places(std::shared_ptr<const PointTable> places) {
    state_->places = std::move(places);
}

Recipe World::recipe() const {
    Recipe recipe = planet().recipe;
    recipe.points = places();
    return recipe;
}

std::vector<Cell> World::paint(const Brush& brush, std::span<const Cell> cells) {
    begin_stroke(brush);
    dab(cells);
    return end_stroke() ? edits().back()->cells : std::vector<Cell>();
}

void World::begin_stroke(const Brush& brush) {
    validate(brush, *planet().tile_set);
    end_stroke();
    state_->painting = {brush,
                        {planet().grid, recorded_as(brush, state_->tiles()),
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
    if (stroke.is_difference() && brush.metres == 0) {
        return {};
    }
    const auto held = state_->edited.lock();
    const std::optional<TileId> tile = state_->tiles().find(stroke.tile);
    const std::size_t earlier = overwritten.size();
    // Cells that look painted already are listed too: on a finer grid they may not be.
    for (const Cell cell : cells) {
        if (!state_->in_stroke[cell.id]) {
            if (stroke.has_elevations()) {
                stroke.elevations_m.push_back(state_->metres_for(*state_->painting, cell));
            }
            stroke.cells.push_back(cell);
            state_->paint(stroke, stroke.cells.size() - 1, tile, overwritten);
        }
    }
    return cells_of(std::span(overwritten).subspan(earlier));
}

std::vector<Cell> World::draw(const Shape& shape) {
    end_stroke();
    std::vector<Cell> changed = sketch(shape);
    end_stroke();
    return changed;
}

std::vector<Cell> World::sketch(const Shape& shape) {
    validate(shape);
    State::Underlay before{{}, state_->channels.size()};
    if (state_->sketch) {
        before = std::move(state_->sketch->under);
    } else {
        end_stroke();
        EditLimits limits(state_->grid());
        limits.add(edits());
        limits.add(Stroke::of(shape));
    }
    const auto held = state_->edited.lock();
    state_->sketch.reset();
    state_->take_back(before);
    std::vector<Cell> changed;
    try {
        Progress unwatched;
        state_->sketch = {shape, state_->lay(state_->work_out(shape, unwatched))};
    } catch (...) {
        state_->show(before, changed);
        throw;
    }
    state_->show(before, changed);
    state_->show(state_->sketch->under, changed);
    return changed;
}

ShapedGround World::shaped_ground() const {
    ShapedGround ground{{}, state_->channels};
    Progress unwatched;
    state_->edited.for_each_remembered(unwatched, [&](Cell cell, const CellMemory& was) {
        if (was.shaped_m != was.elevation_m || was.is_drawn_lake) {
            ground.spots.push_back({cell, was.shaped_m, was.is_drawn_lake});
        }
    });
    return ground;
}

bool World::end_stroke() {
    if (std::optional<State::Sketch> drawn = std::exchange(state_->sketch, std::nullopt)) {
        state_->undoable.emplace_back(std::move(drawn->under));
        state_->append(std::make_shared<const Stroke>(Stroke::of(std::move(drawn->shape))));
        return true;
    }
    std::optional<State::Painting> done = std::exchange(state_->painting, std::nullopt);
    if (!done || done->stroke.cells.empty()) {
        return false;
    }
    if (done->stroke.kind == Stroke::Kind::water) {
        const auto held = state_->edited.lock();
        state_->dig(*done);
    }
    state_->leave(done->stroke);
    // Heights that are right already would not be on another grid.
    if (done->overwritten.empty() && !state_->hides_edits && !done->stroke.has_elevations()) {
        return false;
    }
    state_->undoable.emplace_back(std::move(done->overwritten));
    state_->append(std::make_shared<const Stroke>(std::move(done->stroke)));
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
    const auto held = state_->edited.lock();
    std::vector<Cell> changed;
    if (const auto* under = std::get_if<State::Underlay>(&state_->undoable.back())) {
        state_->take_back(*under);
        state_->show(*under, changed);
    } else {
        auto& overwritten = std::get<State::Overwritten>(state_->undoable.back());
        std::ranges::reverse(overwritten);
        for (const auto& [cell, edit] : overwritten) {
            state_->set(cell, edit);
        }
        changed = cells_of(overwritten);
    }
    state_->undoable.pop_back();
    state_->edits.pop_back();
    return changed;
}

std::vector<Cell> World::redo(std::shared_ptr<const Stroke> stroke) {
    require_usable({stroke}, state_->grid());
    end_stroke();
    const auto held = state_->edited.lock();
    if (stroke->is_on(state_->grid())) {
        return state_->replay(std::move(stroke));
    }
    state_->append(std::move(stroke));
    std::vector<Cell> covered;
    std::mutex adding;
    Progress unwatched;
    state_->project(unwatched, [&](CellRun run) {
        const std::lock_guard lock(adding);
        for (std::size_t k = 0; k < run.count; ++k) {
            covered.emplace_back(run.first.id + k);
        }
    });
    return covered;
}

bool World::is_settled() const {
    return state_->settled;
}

WaterChanges World::find_water_changes(Progress& progress) const {
    return hexplanet::find_water_changes(state_->edited, state_->channels, progress);
}

WaterChanges World::water_changes() const {
    const Planet& now = planet();
    WaterChanges all{{}, now.lake_levels_m};
    Progress unwatched;
    state_->edited.for_each_remembered(unwatched, [&](Cell cell, const CellMemory& was) {
        const bool is_shore = now.elevation_m[cell] != was.ground_m;
        if (is_shore) {
            all.shores.push_back({cell, now.elevation_m[cell]});
        }
        if (is_shore || was.has_painted_height || was.is_shaped_land() ||
            was.drain != now.drain[cell] || was.tile != now.tile_id[cell]) {
            all.changes.push_back({cell, now.drain[cell], now.tile_id[cell]});
        }
    });
    state_->edited.for_each_new_climate([&](Cell cell) {
        all.climates.push_back({cell, now.climate(cell)});
    });
    return all;
}

std::vector<Cell> World::settle(const WaterChanges& water) {
    require_sound(water, planet(), state_->edited.generated_lake_levels_m());
    const auto held = state_->edited.lock();
    std::vector<Cell> changed = state_->edited.apply(water);
    state_->settled = true;
    return changed;
}

void World::settle() {
    if (Progress unwatched; !is_settled()) {
        settle(find_water_changes(unwatched));
    }
}

World make_world(const Recipe& recipe, const Edits& edits, Progress& progress) {
    validate(recipe);
    require_usable(edits, Grid(recipe.n, recipe.layout));
    return make_world(generate(recipe, progress), edits, generator_version, progress);
}

World make_world(Planet unedited, const Edits& edits, int made_by, Progress& progress) {
    World world(std::move(unedited), edits, made_by, &progress);
    if (!world.is_settled()) {
        world.settle(world.find_water_changes(progress));
    }
    return world;
}

} // namespace hexplanet
