#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>

namespace hexplanet {

/// Gives `write` a temporary file beside `file`, flushes it to disk and renames it over `file`.
/// If a write fails or `write` throws, an earlier file stays intact and nothing is left behind.
/// Throws std::runtime_error with the cause.
void write_atomically(const std::filesystem::path& file,
                      const std::function<void(std::FILE*)>& write);

} // namespace hexplanet
