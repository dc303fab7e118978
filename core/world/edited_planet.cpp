#include "world/edited_planet.hpp"

#include <utility>

namespace hexplanet {

EditedPlanet::EditedPlanet(Planet unedited)
    : planet_(std::move(unedited)), tiler_(planet_.recipe, *planet_.tile_set),
      original_lakes_(planet_.lake_levels_m.size()), pages_(planet_.grid.size() / page_size + 1) {
    planet_.obstacles.resize(planet_.grid.size());
    planet_.repainted.resize(planet_.grid.size());
}

Planet EditedPlanet::unedited() const {
    Planet copy = planet_;
    copy.lake_levels_m.resize(original_lakes_);
    for_each_remembered([&](Cell cell, const Original& was) {
        copy.elevation_m[cell] = was.elevation_m;
        copy.drain[cell] = was.drain;
        copy.tile_id[cell] = was.tile;
        copy.obstacles[cell.id] = false;
        copy.repainted[cell.id] = false;
    });
    return copy;
}

EditedPlanet::Original EditedPlanet::as_it_is(Cell cell) const {
    return {planet_.elevation_m[cell], planet_.drain[cell], planet_.tile_id[cell]};
}

EditedPlanet::Original EditedPlanet::original(Cell cell) const {
    const std::vector<Original>& page = pages_[cell.id / page_size];
    return page.empty() ? as_it_is(cell) : page[cell.id % page_size];
}

EditedPlanet::Original& EditedPlanet::remember(Cell cell) {
    std::vector<Original>& page = pages_[cell.id / page_size];
    if (page.empty()) {
        page.reserve(page_size);
        for (Cell next{cell.id - cell.id % page_size};
             page.size() < page_size && planet_.grid.contains(next); ++next.id) {
            page.push_back(as_it_is(next));
        }
    }
    return page[cell.id % page_size];
}

void EditedPlanet::for_each_remembered(
    const std::function<void(Cell, const Original&)>& visit) const {
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        for (std::size_t k = 0; k < pages_[page].size(); ++k) {
            visit(Cell{page * page_size + k}, pages_[page][k]);
        }
    }
}

CellEdit EditedPlanet::edit(Cell cell) const {
    const Original was = original(cell);
    return {was.elevation_painted ? std::optional(planet_.elevation_m[cell]) : std::nullopt,
            was.tile_painted ? std::optional(planet_.tile_id[cell]) : std::nullopt,
            planet_.has_obstacle(cell)};
}

bool EditedPlanet::set_edit(Cell cell, const CellEdit& edit) {
    Original& was = remember(cell);
    was.elevation_painted = edit.elevation_m.has_value();
    was.tile_painted = edit.tile.has_value();
    const std::int16_t elevation_m = edit.elevation_m.value_or(was.elevation_m);
    const bool reshaped = elevation_m != planet_.elevation_m[cell];
    planet_.elevation_m[cell] = elevation_m;

    Drain& drain = planet_.drain[cell];
    if (reshaped && elevation_m == was.elevation_m) {
        drain = was.drain;
    } else if (reshaped && elevation_m <= 0) {
        drain = Drain();
    } else if (reshaped && drain.is_lake() && elevation_m >= planet_.level_m(cell)) {
        drain = drain.with_river(0);
    }
    planet_.tile_id[cell] = edit.tile ? *edit.tile : tile_with(cell, drain);
    planet_.obstacles[cell.id] = edit.obstacle;
    planet_.repainted[cell.id] = edit.tile || (elevation_m <= 0) != (was.elevation_m <= 0);
    return reshaped;
}

TileId EditedPlanet::tile_with(Cell cell, Drain drain) const {
    const Original was = original(cell);
    if (was.tile_painted) {
        return planet_.tile_id[cell];
    }
    const auto biome = [&](int elevation_m, Drain water) {
        return biome_of(
            {elevation_m, planet_.temperature_c[cell], planet_.moisture[cell], water.is_lake()});
    };
    const Biome now = biome(planet_.elevation_m[cell], drain);
    return now == biome(was.elevation_m, was.drain) ? was.tile
                                                    : tiler_.draw(cell, now, planet_.region[cell]);
}

std::vector<Cell> EditedPlanet::apply(const Consequences& consequences) {
    std::vector<Cell> changed;
    for (const auto& [cell, drain, tile] : consequences.changes) {
        remember(cell);
        const Drain old = std::exchange(planet_.drain[cell], drain);
        const bool holds_water =
            old.is_lake() || drain.is_lake() || old.river() + drain.river() > 0;
        if (std::exchange(planet_.tile_id[cell], tile) != tile || holds_water) {
            changed.push_back(cell);
        }
    }
    planet_.lake_levels_m = consequences.lake_levels_m;
    return changed;
}

} // namespace hexplanet
