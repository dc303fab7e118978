hexplanet_part(io
  PUBLIC hexplanet::world hexplanet::mesh
  PRIVATE fmt::fmt PNG::PNG ZLIB::ZLIB nlohmann_json::nlohmann_json TBB::tbb Iconv::Iconv
          ${HEXPLANET_LIBCSV} PkgConfig::libexif PkgConfig::libtiff PkgConfig::libwebpdemux
  SHARES export_ maps/png meshes/obj meshes/polyhedron_obj tables/cell_record
         pictures/picture_file
         places/column_names places/geojson_points places/located_table places/point_table
         places/table_file places/table_header text/decoded_text text/encoding_previews
  TESTS_USE PkgConfig::stb PkgConfig::assimp PkgConfig::libzstd)

if(HEXPLANET_TESTS)
  foreach(test io_test world_test)
    target_compile_definitions(${test} PRIVATE
      HEXPLANET_RELEASED_FILES="${PROJECT_SOURCE_DIR}/core/world/file/released")
  endforeach()
endif()

file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM fuzzer)
  if(HEXPLANET_TESTS OR HEXPLANET_FUZZ)
    # Compiled with the tests too, so that it cannot fall behind.
    add_library(${fuzzer}_entry OBJECT ${source})
    hexplanet_configure(${fuzzer}_entry product)
    target_link_libraries(${fuzzer}_entry PUBLIC hexplanet::io)
  endif()
  if(HEXPLANET_FUZZ)
    add_executable(${fuzzer})
    target_link_libraries(${fuzzer} PRIVATE ${fuzzer}_entry -fsanitize=fuzzer)
    set_target_properties(${fuzzer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endforeach()
