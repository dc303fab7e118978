hexplanet_part(render
  PUBLIC hexplanet::mesh
  PRIVATE glad SDL2::SDL2 TBB::tbb fmt::fmt
  SHARES frame_times gl/gl_window renderer view_options
  TESTS_USE PNG::PNG)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
hexplanet_embed(hexplanet_render shader_source ${shaders})

if(HEXPLANET_TESTS)
  target_compile_definitions(render_test PRIVATE
    HEXPLANET_REFERENCES="${CMAKE_CURRENT_SOURCE_DIR}/references"
    HEXPLANET_FAILED_PICTURES="${PROJECT_BINARY_DIR}/failed-pictures")
endif()
