// What strokes do to one cell.
#pragma once

#include <hexplanet/edits.hpp>
#include <hexplanet/tile_set.hpp>

#include <algorithm>
#include <limits>

namespace hexplanet {

constexpr std::int16_t clamped_m(int metres) {
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(std::clamp<int>(metres, Limits::min(), Limits::max()));
}

/// Turns a shaped height into the painted one: adds to it, then holds it between two bounds.
/// Any run of strokes comes down to that, so one edit serves all the cells beneath a coarse one.
struct HeightEdit {
    int rise_m = 0;
    std::int16_t lowest_m = std::numeric_limits<std::int16_t>::min();
    std::int16_t highest_m = std::numeric_limits<std::int16_t>::max();

    static HeightEdit fixed_at(std::int16_t height_m) { return {0, height_m, height_m}; }

    std::int16_t of(std::int16_t generated_m) const {
        return static_cast<std::int16_t>(
            std::clamp<int>(generated_m + rise_m, lowest_m, highest_m));
    }
    bool is_fixed() const { return lowest_m == highest_m; }
    friend bool operator==(const HeightEdit&, const HeightEdit&) = default;
};

/// All that brushes have done to one cell.
struct CellEdit {
    std::optional<HeightEdit> height;
    std::optional<TileId> tile;
    /// What the painted tile made of the cell.
    Medium medium = Medium::any;
    /// While set, the cell gives way to its tile. A height brush that works against the tile clears
    /// it, and the tile then shows only where it suits the cell.
    bool is_firm = false;
    /// Painted water that lies a metre deeper than its ground says, since land ends at 1 m.
    bool is_undug = false;
    bool obstacle = false;
    /// Heights that were painted before climate followed them still leave it as it is.
    bool keeps_climate = false;
    friend bool operator==(const CellEdit&, const CellEdit&) = default;
};

/// The edit after a stroke's cell number `position`. `tile_id` is the stroke's, if the set has it.
CellEdit painted(CellEdit edit, const Stroke& stroke, std::size_t position,
                 std::optional<TileId> tile_id);

} // namespace hexplanet
