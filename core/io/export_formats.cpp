#include "io/export_formats.hpp"

#include "io/maps/map_png.hpp"
#include "io/meshes/glb.hpp"
#include "io/meshes/obj.hpp"
#include "io/tables/cell_table.hpp"
#include "io/tables/geojson.hpp"

#include <hexplanet/planet_file.hpp>

#include <stdexcept>

namespace hexplanet {
namespace {

template <void (*Write)(const std::filesystem::path&, const Planet&, Progress&)>
void without_options(const std::filesystem::path& file, const World& world, const ExportOptions&,
                     Progress& progress) {
    Write(file, world.planet(), progress);
}

} // namespace

std::span<const ExportFormat> export_formats() {
    static constexpr ExportFormat all[] = {
        {".planet", "The planet with its edits, to open again",
         [](const std::filesystem::path& file, const World& world, const ExportOptions&,
            Progress& progress) { save_world(world, file, progress); }},
        {".glb", "A mesh for game engines and Blender", write_glb, check_glb},
        {".obj", "A mesh with one material a tile, in a .mtl", write_obj, nullptr, material_file},
        {".csv", "A row for each cell, with its neighbours", without_options<write_cell_csv>},
        {".json", "The cells as flat arrays, for game engines", without_options<write_cell_json>},
        {".geojson", "A polygon for each cell, for map programs", without_options<write_geojson>},
        {".png", "A layer as an equirectangular map",
         [](const std::filesystem::path& file, const World& world, const ExportOptions& options,
            Progress& progress) { write_map_png(file, world.planet(), options, progress); }},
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
