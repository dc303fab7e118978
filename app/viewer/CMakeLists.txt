find_package(Threads REQUIRED)
hexplanet_part(viewer
  PUBLIC hexplanet::mesh hexplanet::io Threads::Threads
  PRIVATE fmt::fmt
  SHARES files/import_export files/screenshot navigation/pointer pictures/ viewer wording
  TESTS_USE PkgConfig::stb)
hexplanet_optimise_lightly(*.cpp)
