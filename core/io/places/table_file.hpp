// From the name of a table of places to its text.
#pragma once

#include "io/places/column_names.hpp"

#include <filesystem>
#include <functional>

namespace hexplanet {

inline constexpr std::size_t max_point_file_bytes = std::size_t{1} << 30;

struct TableOptions {
    /// Any that iconv knows.
    std::string encoding = "UTF-8";
    ChosenColumns columns{};
};

/// The bytes of a file or a pipe; - is standard input. Throws std::runtime_error.
std::string read_table_bytes(const std::filesystem::path& file);

/// Hands a file's text to `read`, and puts the file's name before whatever is wrong. Throws
/// WrongEncoding, UnclearColumns, another std::runtime_error, or std::invalid_argument for an
/// unknown encoding.
void read_table_text(const std::filesystem::path& file, const std::string& encoding,
                     const std::function<void(std::string_view)>& read);

} // namespace hexplanet
