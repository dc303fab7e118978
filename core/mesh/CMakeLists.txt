hexplanet_part(mesh PUBLIC hexplanet::world PRIVATE TBB::tbb fmt::fmt)
