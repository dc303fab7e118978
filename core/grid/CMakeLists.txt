# core/vectors is all headers, so that the grid still needs glm alone.
set_property(GLOBAL PROPERTY shared_by_glm::glm vectors/)
hexplanet_part(grid PUBLIC glm::glm SHARES estimate icosahedron measuring)
hexplanet_check_includes(hexplanet_grid ${PROJECT_SOURCE_DIR}/core/vectors)

# The benchmark compares with whichever peers are installed.
if(TARGET grid_bench)
  # Not find_package: some packaged H3 configurations name files that only their builder had.
  find_library(H3_LIBRARY h3)
  find_path(H3_INCLUDE_DIR h3api.h PATH_SUFFIXES h3)
  if(H3_LIBRARY AND H3_INCLUDE_DIR)
    target_link_libraries(grid_bench PRIVATE ${H3_LIBRARY})
    target_include_directories(grid_bench SYSTEM PRIVATE ${H3_INCLUDE_DIR})
    target_compile_definitions(grid_bench PRIVATE HEXPLANET_HAS_H3)
  endif()
  find_package(PkgConfig QUIET)
  if(PkgConfig_FOUND)
    pkg_check_modules(healpix QUIET IMPORTED_TARGET healpix_cxx)
  endif()
  if(healpix_FOUND)
    target_link_libraries(grid_bench PRIVATE PkgConfig::healpix)
    target_compile_definitions(grid_bench PRIVATE HEXPLANET_HAS_HEALPIX)
  endif()
endif()
