hexplanet_part(io
  PUBLIC hexplanet::world hexplanet::mesh
  PRIVATE fmt::fmt PNG::PNG ZLIB::ZLIB nlohmann_json::nlohmann_json
          TBB::tbb PkgConfig::libxxhash PkgConfig::zstd Iconv::Iconv ${HEXPLANET_LIBCSV}
  TESTS_USE PkgConfig::stb PkgConfig::assimp)

if(HEXPLANET_TESTS)
  target_compile_definitions(io_test PRIVATE
    HEXPLANET_RELEASED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/released")
endif()
if(HEXPLANET_TESTS OR HEXPLANET_FUZZ)
  # Compiled with the tests too, so that it cannot fall behind.
  add_library(fuzz_entry OBJECT planet_file_fuzz.cpp)
  hexplanet_configure(fuzz_entry)
  target_link_libraries(fuzz_entry PUBLIC hexplanet::io)
endif()
if(HEXPLANET_FUZZ)
  add_executable(planet_file_fuzz)
  target_link_libraries(planet_file_fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
  set_target_properties(planet_file_fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
