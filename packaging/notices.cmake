# Installs NOTICE-NAME.txt for each piece of others' work that may be in what is installed. The
# texts come from the copies that this build uses. Shared libraries have one too, since their
# headers hold code, and other systems link them statically.
set(notices_dir ${PROJECT_BINARY_DIR}/notices)
file(REMOVE_RECURSE ${notices_dir})
set(CPACK_HEXPLANET_MISSING_LICENCES "")
find_program(HEXPLANET_DPKG_QUERY dpkg-query)

# Sets `licence` to the file that covers WORK: its Debian package's, or one beside it, or one that
# is kept under any of the further names in the same prefix.
function(find_licence work)
  file(REAL_PATH ${work} work)
  cmake_path(GET work PARENT_PATH folder)
  set(folders "")
  if(HEXPLANET_DPKG_QUERY)
    execute_process(COMMAND ${HEXPLANET_DPKG_QUERY} --search ${work} OUTPUT_VARIABLE owner ERROR_QUIET)
    if(owner MATCHES "^([^:, ]+)[:,]")
      list(APPEND folders /usr/share/doc/${CMAKE_MATCH_1})
    endif()
  endif()
  list(APPEND folders ${folder})
  if(work MATCHES "^(.*)/(include|bin)/")
    foreach(name IN LISTS ARGN)
      list(APPEND folders ${CMAKE_MATCH_1}/share/licenses/${name} ${CMAKE_MATCH_1}/share/${name})
    endforeach()
    list(APPEND folders ${CMAKE_MATCH_1})
  endif()
  foreach(folder IN LISTS folders)
    foreach(name copyright LICENSE LICENSE.txt LICENSE.md LICENSE.MIT LICENSE.rst COPYING OFL.txt)
      if(EXISTS ${folder}/${name} AND NOT IS_DIRECTORY ${folder}/${name})
        set(licence ${folder}/${name} PARENT_SCOPE)
        return()
      endif()
    endforeach()
  endforeach()
endfunction()

# notice(NAME TITLE FILE path | HEADER name [OF target] [KEPT_UNDER names...])
# HEXPLANET_LICENCE_<NAME> names the licence's file where it cannot be found.
function(notice name title)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "FILE;HEADER;OF" KEPT_UNDER)
  string(TOUPPER HEXPLANET_LICENCE_${name} setting)
  set(work ${arg_FILE})
  if(arg_HEADER)
    if(arg_OF)
      get_target_property(hints ${arg_OF} INTERFACE_INCLUDE_DIRECTORIES)
    endif()
    find_file(work ${arg_HEADER} HINTS ${hints} NO_CACHE)
  endif()
  set(licence "${${setting}}")
  if(work AND NOT licence)
    find_licence(${work} ${name} ${arg_KEPT_UNDER})
  endif()
  if(NOT licence)
    set(CPACK_HEXPLANET_MISSING_LICENCES ${CPACK_HEXPLANET_MISSING_LICENCES} -D${setting}=FILE
        PARENT_SCOPE)
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${licence})
  file(READ ${licence} text)
  file(WRITE ${notices_dir}/NOTICE-${name}.txt "${title}\n\n${text}")

  # Debian's files only point to the longer licences, which other systems lack.
  string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" cited "${text}")
  foreach(path IN LISTS cited)
    if(EXISTS ${path})
      cmake_path(GET path FILENAME cited_name)
      configure_file(${path} ${notices_dir}/common-licenses/${cited_name} COPYONLY)
    endif()
  endforeach()
endfunction()

# For a header that carries its own terms: copies it up to the end of the comment that states them.
function(notice_in_header name title header)
  file(READ ${header} text)
  string(FIND "${text}" "Copyright" start)
  string(SUBSTRING "${text}" ${start} -1 rest)
  string(FIND "${rest}" "*/" length)
  math(EXPR length "${start} + ${length} + 2")
  string(SUBSTRING "${text}" 0 ${length} terms)
  file(WRITE ${notices_dir}/NOTICE-${name}.txt "${title}\n\n${terms}\n")
endfunction()

notice(glm "OpenGL Mathematics (glm)" HEADER glm/glm.hpp OF glm::glm)

if(HEXPLANET_WORLD)
  install(FILES assets/earth/NOTICE-ferret.txt TYPE DOC)
  notice(fmt "{fmt}" HEADER fmt/core.h OF fmt::fmt)
  notice(json "JSON for Modern C++ (nlohmann/json)" HEADER nlohmann/json.hpp
         OF nlohmann_json::nlohmann_json KEPT_UNDER nlohmann-json)
  notice(libpng "libpng" HEADER png.h OF PNG::PNG)
  notice(stb "stb" HEADER stb_image.h OF PkgConfig::stb)
  notice(tbb "oneTBB" HEADER oneapi/tbb.h OF TBB::tbb KEPT_UNDER onetbb)
  notice(xxhash "xxHash" HEADER xxhash.h OF PkgConfig::libxxhash)
endif()

if(HEXPLANET_APP)
  notice(cli11 "CLI11" HEADER CLI/CLI.hpp OF CLI11::CLI11)
  notice(libcsv "libcsv" HEADER csv.h)
  notice(sdl2 "Simple DirectMedia Layer" HEADER SDL.h OF SDL2::SDL2)
  notice(zlib "zlib" HEADER zlib.h OF ZLIB::ZLIB)
  notice(zstd "Zstandard" HEADER zstd.h OF PkgConfig::zstd)
  # Its licence file leaves out the font that lies in its source.
  notice(imgui "Dear ImGui. It holds parts of stb, and the font ProggyClean, which is
Copyright (c) 2004, 2005 Tristan Grimmer and under the MIT (Expat) licence too."
         HEADER imgui.h OF imgui::imgui)
  if(EXISTS ${HEXPLANET_IMGUI_BACKENDS}/imgui_impl_opengl3_loader.h)
    notice_in_header(imgui-loader "Dear ImGui's OpenGL loader"
                     ${HEXPLANET_IMGUI_BACKENDS}/imgui_impl_opengl3_loader.h)
  endif()
  notice(glad "The OpenGL loader that glad generates from Khronos's registry" FILE ${GLAD_PROGRAM})
  notice_in_header(khrplatform "Khronos's khrplatform.h" ${glad_dir}/include/KHR/khrplatform.h)
  cmake_path(GET HEXPLANET_FONT FILENAME font_name)
  notice(font "The font ${font_name}" FILE ${HEXPLANET_FONT})
endif()

file(MAKE_DIRECTORY ${notices_dir})
install(DIRECTORY ${notices_dir}/ TYPE DOC)

# A build for one's own use needs no notices, but a package is for others.
list(JOIN CPACK_HEXPLANET_MISSING_LICENCES " " CPACK_HEXPLANET_MISSING_LICENCES)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/require_notices.cmake)
if(CPACK_HEXPLANET_MISSING_LICENCES)
  message(WARNING "Some licences were not found, so cpack will make no package. Name their files "
                  "with ${CPACK_HEXPLANET_MISSING_LICENCES}")
endif()
