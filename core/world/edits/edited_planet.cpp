#include "world/edits/edited_planet.hpp"

#include "base/system/large_memory.hpp"
#include "world/edits/by_page.hpp"
#include "world/layers/layers.hpp"

#include <utility>

namespace hexplanet {

EditedPlanet::EditedPlanet(Planet unedited)
    : planet_(std::move(unedited)), tiler_(planet_.recipe, *planet_.tile_set),
      lake_levels_m_(planet_.lake_levels_m), pages_(planet_.grid.size() / page_cells + 1),
      height_pages_(pages_.size()), climate_pages_(pages_.size()) {
    planet_.obstacles.resize(planet_.grid.size());
    planet_.repainted.resize(planet_.grid.size());
    for (std::size_t tile = 0; tile < planet_.tile_set->tiles().size(); ++tile) {
        media_.push_back(planet_.tile_set->medium_of(static_cast<TileId>(tile)));
    }
}

Planet EditedPlanet::unedited_part(std::span<const std::string_view> layer_names) const {
    const std::size_t cells = planet_.grid.size();
    Planet copy{.recipe = planet_.recipe,
                .grid = planet_.grid,
                .lake_levels_m = lake_levels_m_,
                .tile_set = planet_.tile_set,
                .obstacles = std::vector<bool>(cells),
                .repainted = std::vector<bool>(cells),
                .silt = planet_.silt};
    std::vector<std::function<void(std::size_t end)>> extend;
    for_each_array([&](const Layer& layer, auto member) {
        const auto* from = &(planet_.*member).values;
        auto* to = &(copy.*member).values;
        if (!from->empty() && std::ranges::count(layer_names, layer.name) > 0) {
            reserve_large(*to, cells);
            extend.emplace_back([=](std::size_t end) {
                to->insert(to->end(), from->data() + to->size(), from->data() + end);
            });
        }
    });
    for (std::size_t page = 0; page < pages_.size(); ++page) {
        const auto held = lock();
        for (const auto& extend_to : extend) {
            extend_to(std::min(cells, (page + 1) * page_cells));
        }
        restore(copy, page);
    }
    return copy;
}

void EditedPlanet::restore(Planet& copy, std::size_t page) const {
    const auto put = [&]<class Row, class T>(CellArray<T>& layer, const std::vector<Row>& rows,
                                             T Row::*field) {
        if (!layer.values.empty()) {
            std::ranges::transform(rows, layer.values.data() + page * page_cells, field);
        }
    };
    put(copy.elevation_m, pages_[page], &CellMemory::elevation_m);
    put(copy.drain, pages_[page], &CellMemory::drain);
    put(copy.tile_id, pages_[page], &CellMemory::tile);
    const std::vector<CellClimate>& climates = climate_pages_[page];
    put(copy.temperature_c, climates, &CellClimate::temperature_c);
    put(copy.summer_c, climates, &CellClimate::summer_c);
    put(copy.winter_c, climates, &CellClimate::winter_c);
    put(copy.moisture, climates, &CellClimate::moisture);
    put(copy.rain_mm, climates, &CellClimate::rain_mm);
    put(copy.koppen, climates, &CellClimate::koppen);
    put(copy.cover, climates, &CellClimate::cover);
}

void EditedPlanet::set_climate(Cell cell, const CellClimate& climate) {
    std::vector<CellClimate>& page = climate_pages_[cell.id / page_cells];
    if (page.empty()) {
        page.reserve(page_cells);
        for (Cell next{cell.id - cell.id % page_cells};
             page.size() < page_cells && planet_.grid.contains(next); ++next.id) {
            page.push_back(planet_.climate(next));
        }
    }
    planet_.set_climate(cell, climate);
}

CellMemory& EditedPlanet::remember(Cell cell) {
    std::vector<CellMemory>& page = pages_[cell.id / page_cells];
    if (page.empty()) {
        page.reserve(page_cells);
        for (Cell next{cell.id - cell.id % page_cells};
             page.size() < page_cells && planet_.grid.contains(next); ++next.id) {
            page.push_back(untouched(next));
        }
    }
    return page[cell.id % page_cells];
}

CellEdit EditedPlanet::edit(Cell cell) const {
    const CellMemory was = memory(cell);
    std::optional<HeightEdit> height;
    if (was.has_painted_height) {
        height = was.has_fixed_height ? HeightEdit::fixed_at(was.ground_m)
                                      : height_pages_[cell.id / page_cells][cell.id % page_cells];
    }
    return {height,           was.has_painted_tile ? std::optional(was.painted_tile) : std::nullopt,
            was.medium,       was.is_firm,
            was.is_undug,     planet_.has_obstacle(cell),
            was.keeps_climate};
}

void EditedPlanet::set_shaped(const ShapedGround::Spot& spot) {
    CellMemory& was = remember(spot.cell);
    was.shaped_m = spot.elevation_m;
    was.is_drawn_lake = spot.is_lake;
}

bool EditedPlanet::show_shaped(Cell cell) {
    const CellMemory& was = remember(cell);
    return (was.has_painted_height || was.ground_m != was.shaped_m) && set_edit(cell, edit(cell));
}

bool EditedPlanet::set_edit(Cell cell, const CellEdit& edit) {
    CellMemory& was = remember(cell);
    std::int16_t& elevation_m = planet_.elevation_m[cell];
    Drain& drain = planet_.drain[cell];
    const std::int16_t ground_m = edit.height ? edit.height->of(was.shaped_m) : was.shaped_m;
    const bool reshaped = ground_m != was.ground_m;
    const bool near_water = edit.medium == Medium::water || was.medium == Medium::water ||
                            was.is_drawn_lake || drain.is_lake() || was.drain.is_lake() ||
                            elevation_m != was.ground_m;
    const bool moves_shore =
        near_water &&
        (edit.medium != was.medium || edit.is_firm != was.is_firm || edit.is_undug != was.is_undug);

    was.ground_m = ground_m;
    was.has_painted_height = edit.height.has_value();
    was.has_fixed_height = edit.height && edit.height->is_fixed();
    if (edit.height && !was.has_fixed_height) {
        std::vector<HeightEdit>& page = height_pages_[cell.id / page_cells];
        page.resize(page_cells);
        page[cell.id % page_cells] = *edit.height;
    }
    was.painted_tile = edit.tile.value_or(0);
    was.has_painted_tile = edit.tile.has_value();
    was.medium = edit.medium;
    was.is_firm = edit.is_firm;
    was.is_undug = edit.is_undug;
    const bool moves_climate = was.keeps_climate != edit.keeps_climate;
    was.keeps_climate = edit.keeps_climate;

    if (reshaped) {
        elevation_m = ground_m;
        if (ground_m == was.elevation_m) {
            drain = was.drain;
        } else if (ground_m <= 0) {
            drain = Drain();
        } else if (drain.is_lake() && ground_m >= planet_.level_m(cell)) {
            drain = drain.with_river(0);
        }
    }
    planet_.tile_id[cell] = tile_with(cell, elevation_m, drain, planet_.climate(cell));
    planet_.obstacles[cell.id] = edit.obstacle;
    planet_.repainted[cell.id] = edit.tile || (ground_m <= 0) != (was.elevation_m <= 0);
    return reshaped || moves_shore || moves_climate;
}

TileId EditedPlanet::tile_with(Cell cell, int elevation_m, Drain drain,
                               const CellClimate& climate) const {
    const CellMemory was = memory(cell);
    if (was.has_painted_tile) {
        const Medium found = elevation_m <= 0 || drain.is_lake() ? Medium::water : Medium::land;
        const Medium wanted = was.is_firm ? was.medium : found;
        const Medium own = media_[was.painted_tile];
        if (wanted == Medium::any || own == Medium::any || own == wanted) {
            return was.painted_tile;
        }
    }
    const auto biome = [](int height_m, Drain water, const CellClimate& weather) {
        return biome_of(
            {height_m, weather.temperature_c, weather.moisture, weather.cover, water.is_lake()});
    };
    const Biome now = biome(elevation_m, drain, climate);
    return now == biome(was.elevation_m, was.drain, generated_climate(cell))
               ? was.tile
               : tiler_.draw(cell, now, planet_.region[cell]);
}

std::vector<Cell> EditedPlanet::apply(const WaterChanges& water) {
    std::vector<Cell> changed;
    auto kept = water.climates.begin();
    for_each_new_climate([&](Cell cell) {
        kept = std::find_if(kept, water.climates.end(),
                            [&](const auto& one) { return one.cell >= cell; });
        if (kept == water.climates.end() || kept->cell != cell) {
            set_climate(cell, generated_climate(cell));
            changed.push_back(cell);
        }
    });
    visit_by_page(water.climates, changed, [&](const WaterChanges::Weather& weather) {
        const bool differs = planet_.climate(weather.cell) != weather.climate;
        if (differs) {
            set_climate(weather.cell, weather.climate);
        }
        return differs;
    });
    for (const WaterChanges::Shore& shore : std::exchange(shores_, water.shores)) {
        planet_.elevation_m[shore.cell] = memory(shore.cell).ground_m;
        changed.push_back(shore.cell);
    }
    for (const auto& [cell, elevation_m] : shores_) {
        remember(cell);
        planet_.elevation_m[cell] = elevation_m;
        changed.push_back(cell);
    }
    visit_by_page(water.changes, changed, [&](const WaterChanges::Change& change) {
        const auto [cell, drain, tile] = change;
        remember(cell);
        const Drain old = std::exchange(planet_.drain[cell], drain);
        const bool holds_water =
            old.is_lake() || drain.is_lake() || old.river() + drain.river() > 0;
        return std::exchange(planet_.tile_id[cell], tile) != tile || holds_water;
    });
    planet_.lake_levels_m = water.lake_levels_m;
    return changed;
}

} // namespace hexplanet
