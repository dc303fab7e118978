hexplanet_part(io
  PUBLIC hexplanet::world
  PRIVATE fmt::fmt PNG::PNG nlohmann_json::nlohmann_json
          TBB::tbb PkgConfig::xxhash PkgConfig::zstd
  TESTS_USE PkgConfig::stb)
