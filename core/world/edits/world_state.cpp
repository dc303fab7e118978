#include "world/edits/world_state.hpp"

#include "world/edits/by_page.hpp"
#include "world/edits/painted_water.hpp"
#include "world/edits/stroke_projection.hpp"

#include <utility>

namespace hexplanet {

static_assert(projection_block_cells % EditedPlanet::page_cells == 0);

void World::State::paint(const Stroke& stroke, std::size_t position, std::optional<TileId> tile,
                         Overwritten& overwritten) {
    const Cell cell = stroke.cells[position];
    if (!in_stroke[cell.id]) {
        in_stroke[cell.id] = true;
        const CellEdit before = edited.edit(cell);
        if (const CellEdit after = painted(before, stroke, position, tile); after != before) {
            overwritten.emplace_back(cell, before);
            set(cell, after);
        }
    }
}

void World::State::leave(const Stroke& stroke) {
    for (const Cell cell : stroke.cells) {
        in_stroke[cell.id] = false;
    }
}

void World::State::append(std::shared_ptr<const Stroke> stroke) {
    hides_edits |= !stroke->is_on(grid()) || (stroke->has_tile() && !tiles().find(stroke->tile));
    edits.push_back(std::move(stroke));
}

std::vector<Cell> World::State::replay(std::shared_ptr<const Stroke> stroke) {
    std::vector<Cell> changed;
    if (const std::optional<Shape>& shape = stroke->shape) {
        Progress unwatched;
        Underlay under = lay(work_out(*shape, unwatched));
        show(under, changed);
        undoable.emplace_back(std::move(under));
    } else {
        const std::optional<TileId> tile = tiles().find(stroke->tile);
        Overwritten overwritten;
        for (std::size_t position = stroke->cells.size(); position-- > 0;) {
            paint(*stroke, position, tile, overwritten);
        }
        leave(*stroke);
        std::ranges::transform(overwritten, std::back_inserter(changed),
                               &Overwritten::value_type::first);
        undoable.emplace_back(std::move(overwritten));
    }
    append(std::move(stroke));
    return changed;
}

ShapedGround World::State::work_out(const Shape& shape, Progress& progress) {
    return shaper.lay(
        shape, [&](Cell cell) { return edited.shaped(cell); }, progress);
}

World::State::Underlay World::State::lay(ShapedGround ground) {
    Underlay under{std::move(ground.spots), channels.size()};
    for (ShapedGround::Spot& spot : under.spots) {
        edited.set_shaped(std::exchange(spot, edited.shaped(spot.cell)));
    }
    std::ranges::move(ground.channels, std::back_inserter(channels));
    return under;
}

void World::State::restore(const ShapedGround& ground) {
    std::vector<Cell> none;
    visit_by_page(ground.spots, none, [&](const ShapedGround::Spot& spot) {
        edited.set_shaped(spot);
        edited.show_shaped(spot.cell);
        return false;
    });
    channels = ground.channels;
    settled = false;
}

void World::State::take_back(const Underlay& under) {
    for (const ShapedGround::Spot& spot : under.spots) {
        edited.set_shaped(spot);
    }
    channels.resize(under.channels);
}

void World::State::show(const Underlay& under, std::vector<Cell>& cells) {
    visit_by_page(under.spots, cells,
                  [&](const ShapedGround::Spot& spot) { return edited.show_shaped(spot.cell); });
    settled = false;
}

void World::State::project(Progress& progress, const std::function<void(CellRun)>& covered) {
    std::atomic<bool> unsettles = false;
    project_strokes(edits, grid(), tiles(), {progress}, [&](CellRun run, const CellEdit& edit) {
        bool any = false;
        for (Cell cell = run.first; cell.id < run.first.id + run.count; ++cell.id) {
            any |= edited.set_edit(cell, edit);
        }
        if (any) {
            unsettles.store(true, std::memory_order_relaxed);
        }
        covered(run);
    });
    settled &= !unsettles;
    undoable.clear();
}

std::int16_t World::State::metres_for(const Painting& in_hand, Cell cell) const {
    if (in_hand.stroke.kind == Stroke::Kind::water) {
        return std::numeric_limits<std::int16_t>::max(); // Until its shores are known.
    }
    // A difference counts from the height that is seen, even where settling has moved that.
    const int moved_m = edited.planet().elevation_m[cell] - edited.memory(cell).ground_m;
    return clamped_m(in_hand.brush.metres + (in_hand.stroke.is_difference() ? moved_m : 0));
}

void World::State::dig(Painting& done) {
    Stroke& stroke = done.stroke;
    Progress unwatched;
    const Surfaces surfaces = find_surfaces(edited, stroke.cells, unwatched);
    for (std::size_t k = 0; k < stroke.cells.size(); ++k) {
        const auto found = surfaces.find(stroke.cells[k]);
        const std::int16_t surface_m = found == surfaces.end() ? 0 : found->second;
        const std::int16_t ground_m = edited.memory(stroke.cells[k]).ground_m;
        const std::int16_t bed_m = bed_under(surface_m, ground_m);
        // Where it is wet already, it need only stay under the surface on other grids.
        stroke.elevations_m[k] =
            bed_m == ground_m ? clamped_m(std::max<int>({bed_m, surface_m - 1, 0})) : bed_m;
    }
    leave(stroke);
    for (std::size_t k = 0; k < stroke.cells.size(); ++k) {
        paint(stroke, k, std::nullopt, done.overwritten);
    }
}

} // namespace hexplanet
