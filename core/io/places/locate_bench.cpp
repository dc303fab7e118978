// Locating a table, from the file to the text, against only finding its cells.
#include "base/testing/scratch_folder.hpp"
#include "grid/measuring.hpp"
#include "io/places/located_table.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

/// Prints a row of the report, and returns the seconds that one row of the table took.
double measure(std::size_t rows) {
    const Grid grid(Grid::max_n);
    std::mt19937 random(1);
    const auto degrees = [&](int limit) {
        return std::uniform_int_distribution(-limit * 100'000, limit * 100'000)(random) / 1e5;
    };
    std::vector<LatLon> places;
    std::string table = "name,lat,lon\n";
    std::string expected = "name,lat,lon,id,r,s,t\n";
    for (std::size_t k = 0; k < rows; ++k) {
        const LatLon place = places.emplace_back(LatLon{degrees(90), degrees(180)});
        const std::string row = fmt::format("Place {},{:.5f},{:.5f}", k, place.lat, place.lon);
        const Cell cell = grid.cell_at(place);
        const Coords at = grid.coords(cell);
        table += row + "\n";
        expected += fmt::format("{},{},{},{},{}\n", row, cell.id, at.r, at.s, at.t);
    }
    const ScratchFolder folder;
    folder.write("places.csv", table);

    Progress unwatched;
    std::vector<std::string> pieces;
    std::vector<Cell> cells(rows);
    const double lookup_s = 1e-3 * milliseconds_of([&] { grid.cells_at(places, cells); }, 3);
    const double locate_s =
        1e-3 * milliseconds_of(
                   [&] {
                       pieces =
                           locate_points(folder.path() / "places.csv", {}, grid, unwatched).pieces;
                   },
                   3);

    std::string located;
    for (const std::string& piece : pieces) {
        located += piece;
    }
    if (located != expected) {
        throw std::logic_error("the located table is wrong");
    }
    const double row_s = locate_s / static_cast<double>(rows);
    fmt::print("{:>9} {:>9.1f} {:>16.2f} {:>14.1f}\n", rows, 1e3 * locate_s, 1e-6 / row_s,
               locate_s / lookup_s);
    return row_s;
}

} // namespace
} // namespace hexplanet

int main() try {
    fmt::print("{:>9} {:>9} {:>16} {:>14}\n", "rows", "ms", "million rows/s", "x cells_at");
    const double small_s = hexplanet::measure(100'000);
    const double large_s = hexplanet::measure(1'000'000);
    fmt::print("A row takes {:.2f} times as long in the larger table.\n", large_s / small_s);
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
