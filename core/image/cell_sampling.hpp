#pragma once

#include "image/image_file.hpp"
#include "image/image_sampler.hpp"

namespace hexplanet {

/// Receives the values of cells with consecutive ids.
template <class Pixel>
using TakeValues = std::function<void(Cell first, std::span<const Mixed<Pixel>> values)>;

/// Finds an image's value for each cell: the mean over its area if cells are wider than pixels,
/// and otherwise the value interpolated at its centre. Past its extent, all is `beyond`. Calls
/// `take` on all threads.
template <class Pixel>
void sample_cells(const Grid& grid, const ImageFile<Pixel>& image, Extent extent, Pixel beyond,
                  ProgressSlice slice, const TakeValues<Pixel>& take);

/// The same, as if each grey had been replaced by its entry in a table of 65536.
void sample_cells_through(std::span<const std::uint16_t> table, const Grid& grid,
                          const Raster<std::uint16_t>& image, Extent extent, std::uint16_t beyond,
                          ProgressSlice slice, const TakeValues<std::uint16_t>& take);

/// A cell's width, in the image's pixels at the equator.
double cell_width_px(const Grid& grid, int width_px, int height_px, Extent extent);

} // namespace hexplanet
