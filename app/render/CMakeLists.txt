hexplanet_part(render
  PUBLIC hexplanet::mesh
  PRIVATE glad SDL2::SDL2 TBB::tbb fmt::fmt
  SHARES frame_times gl/gl_window renderer view_options)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
hexplanet_embed(hexplanet_render shader_source ${shaders})
