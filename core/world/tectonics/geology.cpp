#include "world/tectonics/geology.hpp"

namespace hexplanet {

Geology::Geology(std::string_view seed, const Traits& traits, const Plates& plates)
    : volcanoes(hotspot_chains(plates, seed)),
      uplands(make_octaves(seed, {"uplands", 2.7F, 0.55F, 2}, 0)),
      sutures(make_octaves(seed, {"sutures", 2.1F, 1, 1}, 0)),
      ridges(make_octaves(seed, {"ridges", 11.0F, 0.5F, 3}, 0)),
      basins(make_octaves(seed, {"basins", 9.0F, 1, 1}, 0)),
      seamounts(make_octaves(seed, {"seamounts", 41.0F, 1, 1}, 0)),
      mountains(static_cast<float>(traits.mountains)),
      ice_edge(static_cast<float>(to_direction({traits.ice_age_lat_deg, 0}).y)) {}

} // namespace hexplanet
