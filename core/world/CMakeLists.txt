hexplanet_part(world
  PUBLIC hexplanet::grid
  PRIVATE TBB::tbb fmt::fmt PkgConfig::stb PkgConfig::xxhash
  TESTS_USE PNG::PNG)
hexplanet_embed(hexplanet_world earth_file ${PROJECT_SOURCE_DIR}/assets/earth/elevation.png)

# Functions on wide vectors are always inlined, so no calling convention applies to them. Without
# traps to preserve, loops that choose between two values become vector code; no result changes.
target_compile_options(hexplanet_world PRIVATE -Wno-psabi -fno-trapping-math)
