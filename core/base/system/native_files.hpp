// What atomic_file and file_lock need of each system.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <string>
#include <system_error>

namespace hexplanet::native {

/// The path with its links followed; the file need not exist. Throws std::system_error.
std::filesystem::path resolved(const std::filesystem::path& file);

/// Has `write` fill a new file, flushes it to disk and puts it in the place of `file`, whose
/// permissions it takes. `temporary` is a free name in the same folder, and is free again
/// afterwards. Throws std::system_error, or whatever `write` throws.
void replace_file(const std::filesystem::path& file, const std::filesystem::path& temporary,
                  const std::function<void(std::FILE*)>& write);

/// Whether the cause is that the user's share of a disk is used up.
bool is_over_quota(std::error_code cause);

/// The file's name, without its folder, in one form for all spellings that the system takes as one.
std::filesystem::path::string_type comparable_name(const std::filesystem::path& file);

} // namespace hexplanet::native
