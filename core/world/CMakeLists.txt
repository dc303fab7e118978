hexplanet_part(world
  PUBLIC hexplanet::grid hexplanet::base hexplanet::image
  PRIVATE TBB::tbb fmt::fmt PkgConfig::stb PkgConfig::libxxhash PkgConfig::libzstd
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  SHARES file/draft file/planet_payload file/saved_planet generation/stages layers/
         planet/clashes planet/idle_settings planet/ranges planet/traits
         terrain/coast_image terrain/coast_import terrain/height_image terrain/height_import
         terrain/heightmap_label
  TESTS_USE PNG::PNG
  TEST_SHARDS 6)
hexplanet_optimise_lightly(file/opening.cpp file/planet_sources.cpp file/saving.cpp planet/recipe.cpp
                           tiles/tile_set.cpp tiles/tile_set_reader.cpp edits/unmet_requests.cpp)
hexplanet_embed(hexplanet_world earth_file ${PROJECT_SOURCE_DIR}/assets/earth/elevation.png
                ${PROJECT_SOURCE_DIR}/assets/earth/coast.png)
file(GLOB tile_files ${PROJECT_SOURCE_DIR}/assets/tiles/*.png ${PROJECT_SOURCE_DIR}/assets/tiles/*.json)
hexplanet_embed(hexplanet_world tile_file ${tile_files})

if(TARGET route_bench)
  find_path(BOOST_GRAPH_INCLUDE_DIR boost/graph/astar_search.hpp)
  if(BOOST_GRAPH_INCLUDE_DIR)
    target_include_directories(route_bench SYSTEM PRIVATE ${BOOST_GRAPH_INCLUDE_DIR})
    target_compile_definitions(route_bench PRIVATE HEXPLANET_HAS_BOOST)
  endif()
endif()
