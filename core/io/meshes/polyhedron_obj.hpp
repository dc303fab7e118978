#pragma once

#include "mesh/solids/polyhedron.hpp"

#include <filesystem>

namespace hexplanet {

/// Writes the vertices and the faces, whole. Throws as write_atomically() does.
void write_polyhedron_obj(const std::filesystem::path& file, const Polyhedron& solid);

} // namespace hexplanet
