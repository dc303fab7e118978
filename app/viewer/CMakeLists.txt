find_package(Threads REQUIRED)
hexplanet_part(viewer PUBLIC hexplanet::mesh Threads::Threads PRIVATE hexplanet::io fmt::fmt)
