// The kinds of file that a world can be written as.
#pragma once

#include "io/export_options.hpp"

#include <hexplanet/world.hpp>

#include <filesystem>

namespace hexplanet {

struct ExportFormat {
    /// In lower case, with its dot.
    std::string_view extension;
    std::string_view description;
    /// Throws std::runtime_error with the cause, or Cancelled; an earlier file then stays whole.
    void (*write)(const std::filesystem::path& file, const World& world,
                  const ExportOptions& options, Progress& progress);
    /// If set, throws std::runtime_error where no planet on a grid could fit the format.
    void (*check)(const Grid& grid, const ExportOptions& options) = nullptr;
    /// If set, gives the second file that `write` replaces.
    std::filesystem::path (*second_file)(const std::filesystem::path& file) = nullptr;
};

std::span<const ExportFormat> export_formats();

/// Every extension, as a list to show.
std::string export_extensions();

/// By the file's extension, in any case. Throws std::invalid_argument if no format has it.
const ExportFormat& export_format_for(const std::filesystem::path& file);

} // namespace hexplanet
