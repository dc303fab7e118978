#include "io/export_formats.hpp"

#include "io/planet_file.hpp"

#include <stdexcept>

namespace hexplanet {

std::span<const ExportFormat> export_formats() {
    static constexpr ExportFormat all[] = {
        {".planet", "The planet with its edits, to open again",
         [](const std::filesystem::path& file, const World& world, const ExportOptions&,
            Progress& progress) { save_planet(file, world, progress); }},
    };
    return all;
}

std::string export_extensions() {
    std::string list;
    for (const ExportFormat& format : export_formats()) {
        list.append(list.empty() ? "" : ", ").append(format.extension);
    }
    return list;
}

const ExportFormat& export_format_for(const std::filesystem::path& file) {
    std::string extension = file.extension().string();
    std::ranges::transform(extension, extension.begin(),
                           [](unsigned char letter) { return std::tolower(letter); });
    const auto found = std::ranges::find(export_formats(), extension, &ExportFormat::extension);
    if (found == export_formats().end()) {
        throw std::invalid_argument("'" + file.string() + "' names no format; end it with " +
                                    export_extensions());
    }
    return *found;
}

} // namespace hexplanet
