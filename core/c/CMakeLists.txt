add_library(hexplanet_c SHARED hexplanet.cpp)
add_library(hexplanet::c ALIAS hexplanet_c)
hexplanet_configure(hexplanet_c product)
hexplanet_check_includes(hexplanet_c ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(hexplanet_c PRIVATE hexplanet::grid)
target_include_directories(hexplanet_c PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
# It shows only its own functions, and asks for no C++ of its users.
set_target_properties(hexplanet_c PROPERTIES CXX_VISIBILITY_PRESET hidden SOVERSION 0
                      INTERFACE_COMPILE_FEATURES "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(hexplanet_c PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

if(HEXPLANET_TESTS)
  add_executable(c_test c_test.c)
  set_target_properties(c_test PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
  target_compile_options(c_test PRIVATE -Wall -Wextra -pedantic $<$<BOOL:${HEXPLANET_WERROR}>:-Werror>)
  target_link_libraries(c_test PRIVATE hexplanet::c)
  add_test(NAME c COMMAND c_test)
endif()
