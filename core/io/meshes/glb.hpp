#pragma once

#include "io/export_options.hpp"

#include <hexplanet/world.hpp>

#include <filesystem>

namespace hexplanet {

/// Throws std::runtime_error if no planet on this grid, however flat, fits a .glb.
void check_glb(const Grid& grid, const ExportOptions& options);

/// Writes the planet's closed surface as binary glTF: one mesh, with cell ids in TEXCOORD_1.
/// Throws as check_glb() does, before writing anything, if this planet's mesh is too large.
void write_glb(const std::filesystem::path& file, const World& world, const ExportOptions& options,
               Progress& progress);

} // namespace hexplanet
