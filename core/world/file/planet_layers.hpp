// The blocks of a planet file that hold its cells, as generated and as settled.
#pragma once

#include "world/file/planet_sources.hpp"

#include <hexplanet/world.hpp>

namespace hexplanet {

/// Another thread may be editing the world.
void write_layers(BlockWriter& blocks, const World& world);
Planet read_layers(BlockReader& blocks, const PlanetSources& sources);

void write_water_changes(BlockWriter& blocks, const WaterChanges& all);
WaterChanges read_water_changes(BlockReader& blocks, const Grid& grid);

void write_shaped_ground(BlockWriter& blocks, const ShapedGround& ground);
/// Nothing if the file leaves the shapes to be worked out.
std::optional<ShapedGround> read_shaped_ground(BlockReader& blocks, const Grid& grid);

} // namespace hexplanet
