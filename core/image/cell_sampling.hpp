#pragma once

#include "image/image_sampler.hpp"

namespace hexplanet {

/// Receives the values of cells with consecutive ids.
template <class Pixel>
using TakeValues = std::function<void(Cell first, std::span<const Mixed<Pixel>> values)>;

/// Finds an image's value for each cell: the mean over its area if cells are wider than pixels,
/// and otherwise the value interpolated at its centre. Calls `take` on all threads.
template <class Pixel>
void sample_cells(const Grid& grid, const ImageFile<Pixel>& image, double left_edge_deg,
                  ProgressSlice slice, const TakeValues<Pixel>& take);

} // namespace hexplanet
