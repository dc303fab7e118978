hexplanet_part(io
  PUBLIC hexplanet::world hexplanet::mesh
  PRIVATE fmt::fmt PNG::PNG ZLIB::ZLIB nlohmann_json::nlohmann_json
          TBB::tbb PkgConfig::libxxhash PkgConfig::zstd Iconv::Iconv ${HEXPLANET_LIBCSV}
  TESTS_USE PkgConfig::stb PkgConfig::assimp)

if(HEXPLANET_TESTS)
  target_compile_definitions(io_test PRIVATE
    HEXPLANET_RELEASED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/released")
endif()

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM fuzzer)
  if(HEXPLANET_TESTS OR HEXPLANET_FUZZ)
    # Compiled with the tests too, so that it cannot fall behind.
    add_library(${fuzzer}_entry OBJECT ${source})
    hexplanet_configure(${fuzzer}_entry)
    target_link_libraries(${fuzzer}_entry PUBLIC hexplanet::io)
  endif()
  if(HEXPLANET_FUZZ)
    add_executable(${fuzzer})
    target_link_libraries(${fuzzer} PRIVATE ${fuzzer}_entry -fsanitize=fuzzer)
    set_target_properties(${fuzzer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  endif()
endforeach()
