hexplanet_part(world
  PUBLIC hexplanet::grid
  PRIVATE TBB::tbb fmt::fmt PkgConfig::stb PkgConfig::xxhash nlohmann_json::nlohmann_json
  TESTS_USE PNG::PNG)
hexplanet_embed(hexplanet_world earth_file ${PROJECT_SOURCE_DIR}/assets/earth/elevation.png)
file(GLOB tile_files ${PROJECT_SOURCE_DIR}/assets/tiles/*.png ${PROJECT_SOURCE_DIR}/assets/tiles/*.json)
hexplanet_embed(hexplanet_world tile_file ${tile_files})

# Functions on wide vectors are always inlined, so no calling convention applies to them. Without
# traps to preserve, loops that choose between two values become vector code; no result changes.
target_compile_options(hexplanet_world PRIVATE -Wno-psabi -fno-trapping-math)
