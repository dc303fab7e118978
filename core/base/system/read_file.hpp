#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace hexplanet {

/// A whole file, or all that a pipe gives. A file past the limit is refused unread, and a pipe when
/// it gets there. Throws std::runtime_error with the bare cause, for the caller to put in context.
std::string read_file(const std::filesystem::path& file, std::uintmax_t max_bytes);
std::string read_standard_input(std::uintmax_t max_bytes);

} // namespace hexplanet
