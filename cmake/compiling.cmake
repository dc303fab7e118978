# The compiler settings that this project's targets share. ROLE is `product` or `tests`.
function(hexplanet_configure target role)
  _hexplanet_flags(${target} ${role})
  # Most of the time that a file takes to compile goes into the standard library and GoogleTest.
  if(PROJECT_IS_TOP_LEVEL)
    if(NOT TARGET precompiled_${role})
      _hexplanet_precompile(${role})
    endif()
    target_precompile_headers(${target} REUSE_FROM precompiled_${role})
    target_compile_definitions(${target} PRIVATE
                               $<TARGET_PROPERTY:precompiled_${role},COMPILE_DEFINITIONS>)
  endif()
endfunction()

# For sources in which the program spends no time, and the optimiser much.
function(hexplanet_optimise_lightly)
  file(GLOB_RECURSE sources ${ARGN})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS
                              $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-Og>)
endfunction()

function(_hexplanet_flags target role)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/app)
  if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow $<$<BOOL:${HEXPLANET_WERROR}>:-Werror>
    # Fused multiply-add would make one seed give different planets on different machines.
    -ffp-contract=off
    # Without errno and traps to preserve, loops become vector code; no result changes.
    -fno-math-errno -fno-trapping-math
    # Wide vectors only pass between functions that are always inlined, so their ABI is moot.
    -Wno-psabi
    # A precompiled header must agree with programs and libraries alike, and with what they link.
    "$<$<NOT:$<PLATFORM_ID:Windows>>:-fPIC;-pthread>")
  if(role STREQUAL "tests")
    # They take far longer to optimise than to run.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlapping copies in plain std::string concatenation (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

function(_hexplanet_precompile role)
  set(target precompiled_${role})
  set(source ${PROJECT_BINARY_DIR}/precompiled.cpp)
  file(CONFIGURE OUTPUT ${source} CONTENT "")
  add_library(${target} OBJECT ${source})
  _hexplanet_flags(${target} ${role})
  target_link_libraries(${target} PRIVATE glm::glm)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <atomic> <chrono> <cmath> <filesystem> <fstream> <functional> <future> <list>
    <map> <memory> <mutex> <numeric> <optional> <queue> <random> <set> <span> <sstream> <string>
    <thread> <unordered_map> <vector> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
  if(HEXPLANET_WORLD)
    target_link_libraries(${target} PRIVATE fmt::fmt TBB::tbb)
    target_precompile_headers(${target} PRIVATE <fmt/format.h> <tbb/parallel_for.h>)
  endif()
  if(role STREQUAL "tests")
    target_link_libraries(${target} PRIVATE GTest::gmock)
    target_precompile_headers(${target} PRIVATE <gmock/gmock.h>)
  endif()
endfunction()
