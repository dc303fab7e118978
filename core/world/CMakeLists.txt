hexplanet_part(world
  PUBLIC hexplanet::grid
  PRIVATE TBB::tbb fmt::fmt PkgConfig::stb PkgConfig::libxxhash PNG::PNG
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
hexplanet_embed(hexplanet_world earth_file ${PROJECT_SOURCE_DIR}/assets/earth/elevation.png)
file(GLOB tile_files ${PROJECT_SOURCE_DIR}/assets/tiles/*.png ${PROJECT_SOURCE_DIR}/assets/tiles/*.json)
hexplanet_embed(hexplanet_world tile_file ${tile_files})

# Functions on wide vectors are always inlined, so no calling convention applies to them. Without
# traps to preserve, loops that choose between two values become vector code; no result changes.
target_compile_options(hexplanet_world PRIVATE -Wno-psabi -fno-trapping-math)

if(TARGET route_bench)
  find_path(BOOST_GRAPH_INCLUDE_DIR boost/graph/astar_search.hpp)
  if(BOOST_GRAPH_INCLUDE_DIR)
    target_include_directories(route_bench SYSTEM PRIVATE ${BOOST_GRAPH_INCLUDE_DIR})
    target_compile_definitions(route_bench PRIVATE HEXPLANET_HAS_BOOST)
  endif()
endif()
