// Mutates tables of places and GeoJSON; docs/formats.md says how to run it.
#include "base/testing/scratch_folder.hpp"
#include "base/text/json_text.hpp"
#include "io/places/geojson_points.hpp"
#include "io/places/located_table.hpp"
#include "io/places/point_table.hpp"
#include "io/text/encoding_previews.hpp"
#include "io/text/row_splitter.hpp"

#include <numeric>
#include <set>

using namespace hexplanet;

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void require_sound(const PointTable& table) {
    const std::vector<std::string>& columns = table.properties.columns;
    require(std::set(columns.begin(), columns.end()).size() == columns.size());
    for (const std::string& name : columns) {
        require(!name.empty() && sound_text(name) == name);
    }
    for (std::size_t row = 0; row < table.points.size(); ++row) {
        require(sound_text(table.points[row].label) == table.points[row].label);
        for (const auto& [column, text] : table.properties.of(row)) {
            require(column < columns.size() && sound_text(text) == text);
        }
    }
}

/// The located table is as wide as its header throughout, and gives the cells of the same places.
void require_same_places(const PointTable& table, const std::string& located, const Grid& grid) {
    RowSplitter rows(located, ',', 1);
    require(rows.next());
    const std::size_t width = rows.fields().size();
    std::size_t count = 0;
    while (rows.next()) {
        require(rows.fields().size() == width);
        if (const std::string_view id = rows.fields()[width - 4]; !id.empty()) {
            require(id == std::to_string(grid.cell_at(table.points.at(count++).place).id));
        }
    }
    require(count == table.points.size());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const ScratchFolder folder;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    const std::filesystem::path file = folder.path() / "fuzz.csv";
    std::filesystem::remove(file);
    folder.write("fuzz.csv", bytes);

    // The length chooses the options, so that any table serves as a seed.
    TableOptions options;
    if (size % 8 == 1) {
        options.encoding = "windows-1258";
    } else if (size % 8 == 2) {
        options.columns = {"lat", "lon", "name"};
    } else if (size % 64 == 3) {
        static_cast<void>(preview_encodings(bytes));
        static_cast<void>(begins_as_geojson(bytes));
    }

    Progress progress;
    PointTable table;
    try {
        table = read_points(file, options, progress).table;
    } catch (const std::runtime_error&) {
        return 0;
    }
    require_sound(table);
    const Grid grid(37);
    const std::vector<std::string> pieces = locate_points(file, options, grid, progress).pieces;
    require_same_places(table, std::accumulate(pieces.begin(), pieces.end(), std::string()), grid);
    return 0;
}
