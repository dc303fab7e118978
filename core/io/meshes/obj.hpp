#pragma once

#include "io/export_options.hpp"

#include <hexplanet/world.hpp>

#include <filesystem>

namespace hexplanet {

/// The .mtl that write_obj() puts beside a .obj.
std::filesystem::path material_file(const std::filesystem::path& obj_file);

/// Whether a .mtl has only what write_obj() writes, so that replacing it loses nothing.
bool is_exported_material_file(const std::filesystem::path& file);

/// Writes the planet's closed surface with one material a tile, and cell ids as texture
/// coordinates. Colours that are not the tiles' go on the vertices, over white materials.
/// Neither file is replaced until both are written.
void write_obj(const std::filesystem::path& file, const World& world, const ExportOptions& options,
               Progress& progress);

} // namespace hexplanet
