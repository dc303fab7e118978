# The compiler settings that every target of this project shares.
function(hexplanet_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-add would make one seed give different planets on different machines.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
                           -Wall -Wextra -Wshadow $<$<BOOL:${HEXPLANET_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports overlapping copies in plain std::string concatenation (its bug 105329).
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Makes the current folder the library hexplanet::NAME. Its *_test.cpp files become the program
# NAME_test, and each X_bench.cpp the program X_bench.
function(hexplanet_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "PUBLIC;PRIVATE;TESTS_USE;BENCH_USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
  file(GLOB_RECURSE benchmarks CONFIGURE_DEPENDS *_bench.cpp)
  list(FILTER sources EXCLUDE REGEX "(_test|_bench|_fuzz|/main)\\.cpp$")

  add_library(hexplanet_${name} STATIC ${sources})
  add_library(hexplanet::${name} ALIAS hexplanet_${name})
  hexplanet_configure(hexplanet_${name})
  target_link_libraries(hexplanet_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

  # A part with an include/ folder is public; the others are included as "part/file.hpp".
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_include_directories(hexplanet_${name} PRIVATE ${parent}
                               PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  else()
    target_include_directories(hexplanet_${name} PUBLIC $<BUILD_INTERFACE:${parent}>)
  endif()

  if(HEXPLANET_TESTS AND tests)
    _hexplanet_checker(${name}_test "${tests}" GTest::gmock_main ${arg_TESTS_USE})
    add_test(NAME ${name} COMMAND ${name}_test)
  endif()
  if(HEXPLANET_TESTS)
    foreach(benchmark IN LISTS benchmarks)
      cmake_path(GET benchmark STEM program)
      _hexplanet_checker(${program} "${benchmark}" ${arg_BENCH_USES})
      set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
    endforeach()
  endif()
endfunction()

macro(_hexplanet_checker target files)
  add_executable(${target} ${files})
  hexplanet_configure(${target})
  target_include_directories(${target} PRIVATE ${parent})
  target_link_libraries(${target} PRIVATE hexplanet::${name} ${arg_PRIVATE} ${ARGN})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endmacro()
