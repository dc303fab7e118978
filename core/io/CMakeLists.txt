hexplanet_part(io
  PUBLIC hexplanet::world
  PRIVATE fmt::fmt PNG::PNG
  TESTS_USE nlohmann_json::nlohmann_json PkgConfig::stb)
