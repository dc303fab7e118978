hexplanet_part(base
  PUBLIC hexplanet::grid
  PRIVATE TBB::tbb fmt::fmt PkgConfig::libxxhash $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  SHARES colour/ testing/ text/ threads/
         system/atomic_file system/file_ system/large_memory system/marker_lock system/peak_memory
         system/read_file system/streams system/user_folders)
