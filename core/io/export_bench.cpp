// The cost of each export, against that of writing as many bytes to the same disk.
#include "base/system/atomic_file.hpp"
#include "base/system/peak_memory.hpp"
#include "base/testing/scratch_folder.hpp"
#include "grid/measuring.hpp"
#include "io/export_formats.hpp"
#include "io/text/ordered_output.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

void write_filler(const fs::path& file, std::uintmax_t bytes) {
    const std::string block(1 << 20, 'x');
    write_atomically(file, [&](std::FILE* stream) {
        for (std::uintmax_t done = 0; done < bytes; done += block.size()) {
            write_bytes(stream, std::string_view(block).substr(0, bytes - done));
        }
    });
}

/// Binary formats state their own length or end; text has a line for each cell.
bool is_whole(const fs::path& file, std::size_t cells) {
    std::ifstream stream(file, std::ios::binary);
    const fs::path kind = file.extension();
    if (kind == ".glb") {
        std::array<std::uint32_t, 3> head{};
        stream.read(reinterpret_cast<char*>(head.data()), sizeof head);
        return head[2] == fs::file_size(file);
    }
    if (kind == ".png" || kind == ".json") {
        std::string end(8, ' ');
        stream.seekg(-8, std::ios::end).read(end.data(), 8);
        return end.starts_with("IEND") || end.ends_with("]}\n");
    }
    const std::string_view start = kind == ".obj"   ? "vt "
                                   : kind == ".csv" ? ""
                                                    : R"({"type":"Feature",)";
    std::size_t found = 0;
    for (std::string line; std::getline(stream, line);) {
        found += line.starts_with(start) ? 1 : 0;
    }
    return found == cells + (kind == ".csv" ? 1 : 0);
}

bool time_export(const World& world, const std::string& name) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / name;
    const Grid& grid = world.planet().grid;
    Progress progress;
    ExportOptions options;
    options.size = SizePx{16 * grid.n(), 8 * grid.n()};
    const double taken_s = 1e-3 * milliseconds_of([&] {
                               export_format_for(file).write(file, world, options, progress);
                           });
    const std::uintmax_t bytes = fs::file_size(file);
    const bool whole = is_whole(file, grid.size());
    fs::remove(file);
    const double disk_s = 1e-3 * milliseconds_of([&] { write_filler(file, bytes); });
    fmt::print("{:9}{:5}{:9.0f}{:9.2f}{:10.0f}{:14.1f}x{:10}\n", file.extension().string(),
               grid.n(), static_cast<double>(bytes) / 1e6, taken_s,
               1e9 * taken_s / static_cast<double>(grid.size()), taken_s / disk_s,
               peak_memory_mb());
    return whole;
}

} // namespace
} // namespace hexplanet

int main() {
    using namespace hexplanet;
    fmt::print("format       N       MB  seconds ns a cell  over the disk   peak MB\n");
    for (const int n : {81, 256, 810}) {
        Recipe recipe;
        recipe.n = n;
        const World world(generate(recipe));
        for (const std::string kind : {"glb", "obj", "csv", "json", "geojson", "png"}) {
            // The largest .obj would fill a small disk.
            if ((n < 810 || kind != "obj") && !time_export(world, "planet." + kind)) {
                fmt::print("the file is not whole\n");
                return 1;
            }
        }
    }
}
