#include "world/edits/cell_edit.hpp"

namespace hexplanet {
namespace {

constexpr std::int16_t lowest_land_m = 1;

HeightEdit raised(HeightEdit edit, int metres) {
    edit = {edit.rise_m + metres, clamped_m(edit.lowest_m + metres),
            clamped_m(edit.highest_m + metres)};
    return edit.is_fixed() ? HeightEdit::fixed_at(edit.lowest_m) : edit;
}

HeightEdit at_least(const HeightEdit& edit, std::int16_t floor_m) {
    return {edit.rise_m, std::max(edit.lowest_m, floor_m), std::max(edit.highest_m, floor_m)};
}

HeightEdit at_most(const HeightEdit& edit, std::int16_t cap_m) {
    return {edit.rise_m, std::min(edit.lowest_m, cap_m), std::min(edit.highest_m, cap_m)};
}

} // namespace

CellEdit painted(CellEdit edit, const Stroke& stroke, std::size_t position,
                 std::optional<TileId> tile_id) {
    using enum Stroke::Kind;
    const HeightEdit height = edit.height.value_or(HeightEdit());
    const std::int16_t metres = stroke.has_elevations() ? stroke.elevations_m[position] : 0;
    edit.tile = stroke.has_tile() && tile_id ? tile_id : edit.tile;
    edit.keeps_climate = stroke.has_elevations() || stroke.kind == land ? stroke.kind == elevation
                                                                        : edit.keeps_climate;
    switch (stroke.kind) {
    case tile:
        edit.is_firm |= tile_id && edit.medium == Medium::any;
        break;
    case elevation:
    case flatten:
        edit.height = HeightEdit::fixed_at(metres);
        edit.is_undug = false;
        edit.is_firm &= stroke.kind == elevation && edit.medium == Medium::any;
        break;
    case raise:
    case lower:
        edit.height = raised(height, metres);
        edit.is_firm &= edit.medium == (stroke.kind == raise ? Medium::land : Medium::water);
        break;
    case land:
    case water:
        edit.height =
            stroke.kind == land ? at_least(height, lowest_land_m) : at_most(height, metres);
        edit.medium = stroke.kind == land ? Medium::land : Medium::water;
        edit.is_firm = true;
        edit.is_undug = metres == lowest_land_m;
        break;
    case block:
    case unblock:
        edit.obstacle = stroke.kind == block;
        break;
    case shape:
        break;
    case erase:
        return {};
    }
    return edit;
}

} // namespace hexplanet
