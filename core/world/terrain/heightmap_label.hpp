// What an exported heightmap says of itself, in PNG text chunks.
#pragma once

#include "world/terrain/height_image.hpp"

#include <map>

namespace hexplanet {

/// The texts to write, by keyword.
std::map<std::string, std::string> label_texts(HeightRange range);
std::map<std::string, std::string> label_texts(HeightRange range, const Grid& grid);

/// Empty for any other file, and where a text makes no sense.
HeightmapLabel read_label(std::map<std::string, std::string> texts);

/// A grid as a label names it.
std::string grid_label(const Grid& grid);

} // namespace hexplanet
