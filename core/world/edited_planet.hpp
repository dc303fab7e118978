#pragma once

#include "world/tiling.hpp"

#include <hexplanet/world.hpp>

namespace hexplanet {

/// All that brushes have done to one cell.
struct CellEdit {
    std::optional<std::int16_t> elevation_m;
    std::optional<TileId> tile;
    bool obstacle = false;
    friend bool operator==(const CellEdit&, const CellEdit&) = default;
};

/// A planet that is edited in place, and remembers what was generated wherever it has changed.
class EditedPlanet {
public:
    struct Original {
        std::int16_t elevation_m = 0;
        Drain drain;
        TileId tile = 0;
        bool elevation_painted : 1 = false;
        bool tile_painted : 1 = false;
    };

    explicit EditedPlanet(Planet unedited);

    const Planet& planet() const { return planet_; }
    Planet unedited() const;
    Original original(Cell cell) const;
    /// The lakes that were generated are the first of the planet's.
    std::span<const std::int16_t> original_lake_levels_m() const {
        return std::span(planet_.lake_levels_m).first(original_lakes_);
    }
    /// Calls `visit` in id order with every cell that may differ from what was generated.
    void for_each_remembered(const std::function<void(Cell, const Original&)>& visit) const;

    CellEdit edit(Cell cell) const;
    /// Returns whether the cell's height changed; its drainage is then only a stopgap.
    bool set_edit(Cell cell, const CellEdit& edit);
    /// The tile that a cell has at its present height if it drains so.
    TileId tile_with(Cell cell, Drain drain) const;
    /// Returns the cells that look different.
    std::vector<Cell> apply(const Consequences& consequences);

private:
    static constexpr std::uint32_t page_size = 1024;

    Original as_it_is(Cell cell) const;
    Original& remember(Cell cell);

    Planet planet_;
    Tiler tiler_;
    std::size_t original_lakes_;
    /// By id; a page is empty until one of its cells changes.
    std::vector<std::vector<Original>> pages_;
};

} // namespace hexplanet
