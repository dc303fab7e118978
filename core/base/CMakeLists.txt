hexplanet_part(base
  PUBLIC hexplanet::grid
  PRIVATE TBB::tbb fmt::fmt PkgConfig::libxxhash $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  SHARES colour/ system/ testing/ text/ threads/)
