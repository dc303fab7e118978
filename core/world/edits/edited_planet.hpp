#pragma once

#include "world/edits/cell_edit.hpp"
#include "world/tiles/tiling.hpp"

#include <hexplanet/world.hpp>

#include <mutex>

namespace hexplanet {

/// A cell as it was generated, and what brushes have done to it.
struct CellMemory {
    std::int16_t elevation_m = 0;
    Drain drain;
    TileId tile = 0;

    TileId painted_tile = 0;
    /// The height that shapes give it.
    std::int16_t shaped_m = 0;
    /// The height that strokes make of that. Settling may move a shore from there.
    std::int16_t ground_m = 0;
    bool has_painted_height : 1 = false;
    bool has_fixed_height : 1 = false;
    bool has_painted_tile : 1 = false;
    bool is_firm : 1 = false;
    bool is_undug : 1 = false;
    bool keeps_climate : 1 = false;
    bool is_drawn_lake : 1 = false;
    Medium medium = Medium::any;

    /// What water must stand above to cover it.
    std::int16_t bed_m() const { return clamped_m(ground_m - (is_undug ? 1 : 0)); }
    /// Whether a brush or a shape has put water here, which no climate need supply.
    bool is_given_water() const {
        return medium == Medium::water || (is_drawn_lake && medium != Medium::land);
    }
    bool is_shaped_land() const {
        return shaped_m != elevation_m && std::max(shaped_m, elevation_m) > 0;
    }
    bool must_be(Medium wanted) const { return is_firm && medium == wanted; }
};

/// A planet that is edited in place, and remembers what was generated wherever it has changed.
class EditedPlanet {
public:
    /// Threads may set the edits of cells at once if they are on different pages.
    static constexpr std::uint32_t page_cells = 1024;

    explicit EditedPlanet(Planet unedited);

    const Planet& planet() const { return planet_; }
    /// As World's. Another thread may call it while changes are made under lock().
    Planet unedited_part(std::span<const std::string_view> layer_names) const;
    std::unique_lock<std::mutex> lock() const { return std::unique_lock(mutex_); }

    CellMemory memory(Cell cell) const {
        const std::vector<CellMemory>& page = pages_[cell.id / page_cells];
        return page.empty() ? untouched(cell) : page[cell.id % page_cells];
    }
    /// They are also the first of the planet's.
    const std::vector<std::int16_t>& generated_lake_levels_m() const { return lake_levels_m_; }
    /// Calls `visit(cell, memory)` in id order with every cell that may differ from the generated.
    template <class Visit>
    void for_each_remembered(Progress& progress, Visit visit) const {
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            progress.check();
            for (std::size_t k = 0; k < pages_[page].size(); ++k) {
                visit(Cell{page * page_cells + k}, pages_[page][k]);
            }
        }
    }

    CellClimate generated_climate(Cell cell) const {
        const std::vector<CellClimate>& page = climate_pages_[cell.id / page_cells];
        return page.empty() ? planet_.climate(cell) : page[cell.id % page_cells];
    }
    /// Calls `visit(cell)` in id order wherever the climate is not the generated one.
    template <class Visit>
    void for_each_new_climate(Visit visit) const {
        for (std::size_t page = 0; page < climate_pages_.size(); ++page) {
            for (std::size_t k = 0; k < climate_pages_[page].size(); ++k) {
                if (const Cell cell{page * page_cells + k};
                    planet_.climate(cell) != climate_pages_[page][k]) {
                    visit(cell);
                }
            }
        }
    }

    /// From the generated cell, in any way.
    bool may_differ(Cell cell) const {
        const std::size_t page = cell.id / page_cells;
        return !pages_[page].empty() ||
               (!climate_pages_[page].empty() && planet_.climate(cell) != generated_climate(cell));
    }

    CellEdit edit(Cell cell) const;
    /// Returns whether the water has to settle; the cell's drainage is then only a stopgap.
    bool set_edit(Cell cell, const CellEdit& edit);
    ShapedGround::Spot shaped(Cell cell) const {
        const CellMemory was = memory(cell);
        return {cell, was.shaped_m, was.is_drawn_lake};
    }
    /// The planet shows it only after show_shaped(), which returns whether that moved the cell.
    void set_shaped(const ShapedGround::Spot& spot);
    bool show_shaped(Cell cell);
    /// The tile that a cell has at some height and in some climate, if it drains so.
    TileId tile_with(Cell cell, int elevation_m, Drain drain, const CellClimate& climate) const;
    /// Returns the cells that look different.
    std::vector<Cell> apply(const WaterChanges& water);

private:
    CellMemory untouched(Cell cell) const {
        const std::int16_t elevation_m = planet_.elevation_m[cell];
        return {elevation_m, planet_.drain[cell], planet_.tile_id[cell],
                0,           elevation_m,         elevation_m};
    }
    CellMemory& remember(Cell cell);
    void set_climate(Cell cell, const CellClimate& climate);
    /// Puts back what was generated on a page, in those arrays that a copy has.
    void restore(Planet& copy, std::size_t page) const;

    Planet planet_;
    Tiler tiler_;
    /// By tile.
    std::vector<Medium> media_;
    std::vector<std::int16_t> lake_levels_m_;
    /// By id; a page is empty until one of its cells changes.
    std::vector<std::vector<CellMemory>> pages_;
    /// Likewise, for painted heights that depend on the shapes beneath them.
    std::vector<std::vector<HeightEdit>> height_pages_;
    /// Likewise, the generated climates.
    std::vector<std::vector<CellClimate>> climate_pages_;
    /// Those that the last settling moved from their ground.
    std::vector<WaterChanges::Shore> shores_;
    mutable std::mutex mutex_;
};

} // namespace hexplanet
