#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace hexplanet {

/// A whole file. Throws std::runtime_error with the bare cause, for the caller to put in context.
std::string read_file(const std::filesystem::path& file, std::uintmax_t max_bytes);

} // namespace hexplanet
