#pragma once

#include "world/erosion/streams.hpp"

namespace hexplanet {

/// How much one grid's streams change the land.
struct Wear {
    /// The rise, in root heights for each unit of relief, from a stream's first cell to its source.
    float steepness = 0;
    /// From 0 to 1: how much of its old height a cell keeps, against the height that its stream
    /// would give it.
    float memory = 1;
    /// Streams of this size and more spread flood plains.
    float flooding_size = 0;
};

/// Whether the land goes on to a finer grid, or is finished: it then sinks and forms scarps, as its
/// rock says.
enum class Pass : std::uint8_t { early, last };

/// Cuts the valleys that this grid's cells can show. All land then runs downhill to the sea, except
/// where it has sunk.
void incise(Land& land, Streams& streams, const Wear& wear, Pass pass, ProgressSlice slice);

} // namespace hexplanet
