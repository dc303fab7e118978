hexplanet_part(cli
  PUBLIC hexplanet::io hexplanet::render hexplanet::ui
  PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
  TESTS_USE PkgConfig::stb)
set_source_files_properties(command_line.cpp PROPERTIES
                            COMPILE_DEFINITIONS HEXPLANET_VERSION="${PROJECT_VERSION}")
hexplanet_optimise_lightly(command_line.cpp options/*.cpp commands/*.cpp)

add_executable(hexplanet main.cpp)
hexplanet_configure(hexplanet product)
target_link_libraries(hexplanet PRIVATE hexplanet::cli)
set_target_properties(hexplanet PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# So that building the program leaves everything that `cmake --install` copies.
add_dependencies(hexplanet hexplanet_c)

if(HEXPLANET_TESTS)
  add_dependencies(cli_test hexplanet)
  target_compile_definitions(cli_test PRIVATE
    HEXPLANET_PROGRAM="$<TARGET_FILE:hexplanet>" HEXPLANET_DOCS="${PROJECT_SOURCE_DIR}/docs")
endif()
