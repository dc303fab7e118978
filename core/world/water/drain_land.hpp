#pragma once

#include "base/threads/cell_runs.hpp"
#include "world/water/ponds.hpp"

#include <hexplanet/drainage.hpp>

namespace hexplanet {

/// Whether a picture gave the planet its lakes. The Earth had none such before it had seasons.
bool has_pictured_lakes(const Planet& planet);

/// Fills `drain`, `lake_levels_m` and `silt`. Where land and sea come from the seed, it also
/// silts up dry hollows, so that level_m() never rises downstream. No land becomes sea.
void drain_land(Planet& planet, ProgressSlice slice);

/// What drainage needs to know of edits, beyond the heights that they left.
struct WaterEdits {
    /// As for find_drainage().
    std::span<const std::vector<Cell>> channels;
    /// Painted, drawn or pictured. Rivers cross them at their surface; the result leaves them out.
    std::span<const Lake> given_lakes;
    Ponds::OriginOf origin_of;
};

/// find_drainage(), knowing more.
Drainage drain_edited(const Planet& planet, const WaterEdits& edits, Progress& progress);

} // namespace hexplanet
