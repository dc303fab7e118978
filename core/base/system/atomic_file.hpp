#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <stdexcept>

namespace hexplanet {

/// Gives `write` a temporary file beside `file`, flushes it to disk and renames it over `file`.
/// If a write fails or `write` throws, an earlier file stays intact and nothing is left behind.
/// Throws std::runtime_error with the cause.
void write_atomically(const std::filesystem::path& file,
                      const std::function<void(std::FILE*)>& write);

/// Makes the names in a folder outlast a power cut. Throws std::system_error if the disk fails.
void sync_folder(const std::filesystem::path& folder);

/// An error that names the cause, and the remedy that suits it.
std::runtime_error write_failure(const std::filesystem::path& file, std::error_code cause);

} // namespace hexplanet
