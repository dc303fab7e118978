hexplanet_part(ui
  PUBLIC hexplanet::render
  PRIVATE hexplanet::viewer glad imgui::imgui SDL2::SDL2 fmt::fmt ${CMAKE_DL_LIBS}
  SHARES run_viewer snapshot
  TESTS_USE nlohmann_json::nlohmann_json PkgConfig::stb)
if(TARGET X11::X11)
  target_link_libraries(hexplanet_ui PRIVATE X11::X11)
  set_source_files_properties(window/x11.cpp PROPERTIES COMPILE_DEFINITIONS HEXPLANET_X11)
endif()
configure_file(${HEXPLANET_FONT} font COPYONLY)
hexplanet_embed(hexplanet_ui ui_file ${CMAKE_CURRENT_BINARY_DIR}/font)

if(HEXPLANET_TESTS)
  add_dependencies(ui_test hexplanet)
  target_compile_definitions(ui_test PRIVATE HEXPLANET_PROGRAM="$<TARGET_FILE:hexplanet>")
endif()
hexplanet_optimise_lightly(*.cpp)
