include(${CMAKE_CURRENT_LIST_DIR}/compiling.cmake)

# hexplanet_part(NAME PUBLIC … PRIVATE … SHARES … TESTS_USE … BENCH_USES … TEST_SHARDS n)
#
# Makes the current folder the library hexplanet::NAME. Its *_test.cpp files become the program
# NAME_test, and each X_bench.cpp the program X_bench. With TEST_SHARDS, ctest runs the tests as
# that many processes, so that the longest does not keep the other cores waiting.
#
# What lies in its include/ folder is installed, and included as <hexplanet/file.hpp>. Its other
# headers are included as "NAME/folder/file.hpp". They are its own, except for the folders and files
# that it SHARES with the parts that link it. check_includes.cmake fails the build otherwise.
#
# Of the folders system/posix/ and system/windows/, only the one for the target system is compiled.
function(hexplanet_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" TEST_SHARDS "PUBLIC;PRIVATE;SHARES;TESTS_USE;BENCH_USES")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  if(WIN32)
    list(FILTER files EXCLUDE REGEX "/system/posix/[^/]*$")
  else()
    list(FILTER files EXCLUDE REGEX "/system/windows/[^/]*$")
  endif()
  foreach(kind sources tests benchmarks)
    set(${kind} ${files})
  endforeach()
  list(FILTER sources EXCLUDE REGEX "(_test|_bench|_fuzz|/main)\\.cpp$|\\.hpp$")
  list(FILTER tests INCLUDE REGEX "_test\\.cpp$")
  list(FILTER benchmarks INCLUDE REGEX "_bench\\.cpp$")

  set(target hexplanet_${name})
  add_library(${target} STATIC ${sources})
  add_library(hexplanet::${name} ALIAS ${target})
  hexplanet_configure(${target} product)
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/include)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
  endif()
  _hexplanet_check_includes(${name})

  if(HEXPLANET_TESTS AND tests)
    _hexplanet_checker(${name}_test tests "${tests}" GTest::gmock_main ${arg_TESTS_USE})
    if(arg_TEST_SHARDS)
      math(EXPR last "${arg_TEST_SHARDS} - 1")
      foreach(shard RANGE ${last})
        add_test(NAME ${name}_${shard} COMMAND ${name}_test)
        set_tests_properties(${name}_${shard} PROPERTIES ENVIRONMENT
                             "GTEST_TOTAL_SHARDS=${arg_TEST_SHARDS};GTEST_SHARD_INDEX=${shard}")
      endforeach()
    else()
      add_test(NAME ${name} COMMAND ${name}_test)
    endif()
  endif()
  if(HEXPLANET_TESTS)
    foreach(benchmark IN LISTS benchmarks)
      cmake_path(GET benchmark STEM program)
      _hexplanet_checker(${program} product "${benchmark}" ${arg_BENCH_USES})
      set_target_properties(${program} PROPERTIES EXCLUDE_FROM_ALL ON)
    endforeach()
  endif()
endfunction()

macro(_hexplanet_checker program role checker_sources)
  add_executable(${program} ${checker_sources})
  hexplanet_configure(${program} ${role})
  target_link_libraries(${program} PRIVATE hexplanet::${name} ${arg_PRIVATE} ${ARGN})
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endmacro()

# Sets `out` to the prefixes of the headers that linking some targets gives.
function(_hexplanet_shared_by out)
  set(prefixes "")
  foreach(linked IN LISTS ARGN)
    get_property(more GLOBAL PROPERTY shared_by_${linked})
    list(APPEND prefixes ${more})
  endforeach()
  set(${out} ${prefixes} PARENT_SCOPE)
endfunction()

macro(_hexplanet_check_includes name)
  list(TRANSFORM arg_SHARES PREPEND ${name}/)
  _hexplanet_shared_by(passed_on ${arg_PUBLIC})
  set_property(GLOBAL PROPERTY shared_by_hexplanet::${name} ${arg_SHARES} ${passed_on})
  _hexplanet_shared_by(allowed ${arg_PUBLIC} ${arg_PRIVATE})
  hexplanet_check_includes(${target} ${CMAKE_CURRENT_SOURCE_DIR} ${allowed})
endmacro()

# Makes building TARGET fail if a file in FOLDER includes what it may not. Further arguments are the
# prefixes of the other parts' headers that it may.
function(hexplanet_check_includes target folder)
  if(PROJECT_IS_TOP_LEVEL)
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp ${folder}/*.h)
    set(script ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
    add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} ${script} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DPART=${folder} "-DALLOWED=${ARGN}" -P ${script}
      COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked
      COMMENT "Checking what ${name} includes")
    target_sources(${target} PRIVATE ${name}.checked)
  endif()
endfunction()
