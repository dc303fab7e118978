hexplanet_part(image
  PUBLIC hexplanet::base
  PRIVATE TBB::tbb fmt::fmt PkgConfig::stb PNG::PNG
  SHARES cell_sampling colour_image extent image_ png_encoder raster testing/ tracing/)
