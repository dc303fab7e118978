cmake_minimum_required(VERSION 3.22)
project(game CXX)

set(HEXPLANET_URL "" CACHE STRING "A git URL to fetch hexplanet from, in place of an installed copy")
if(HEXPLANET_URL)
  include(FetchContent)
  FetchContent_Declare(hexplanet GIT_REPOSITORY ${HEXPLANET_URL} GIT_TAG main)
  FetchContent_MakeAvailable(hexplanet)
elseif(NOT TARGET hexplanet::grid)
  find_package(hexplanet REQUIRED)
endif()

add_executable(hunt hunt.cpp)
target_link_libraries(hunt hexplanet::grid)

if(TARGET hexplanet::world)
  add_executable(caravan caravan.cpp)
  target_link_libraries(caravan hexplanet::world)
endif()
