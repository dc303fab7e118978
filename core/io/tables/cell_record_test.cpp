#include "io/tables/cell_record.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace hexplanet {
namespace {

using nlohmann::json;

TEST(CellRecord, ReadsBackExactly) {
    Recipe recipe;
    recipe.n = 3;
    const Planet planet = generate(recipe);
    const Grid& grid = planet.grid;
    const auto xyz = [](const glm::dvec3& p) { return json{p.x, p.y, p.z}; };
    for (Cell cell; cell.id < grid.size(); ++cell.id) {
        const auto [r, s, t] = grid.coords(cell);
        const auto [lat, lon] = grid.lat_lon(cell);
        json expected = {{"id", cell.id}, {"r", r}, {"s", s}, {"t", t}, {"lat", lat}, {"lon", lon}};
        expected["centre"] = xyz(grid.centre(cell));
        expected["area"] = grid.area(cell);
        for (std::size_t k = 0; k < grid.corners(cell).size(); ++k) {
            expected["corners"].push_back(xyz(grid.corners(cell)[k]));
            expected["neighbours"].push_back(grid.neighbours(cell)[k].id);
        }
        EXPECT_EQ(json::parse(CellRecords(grid).of(cell)), expected);
        expected["elevation"] = planet.elevation_m[cell];
        expected["water"] = planet.is_water(cell);
        expected["tile"] = planet.tile(cell).name;
        expected["cost"] = planet.cost(cell) ? json(*planet.cost(cell)) : json();
        expected["level"] = planet.is_lake(cell) ? planet.lake_levels_m[planet.drain[cell].lake()]
                                                 : std::max<int>(planet.elevation_m[cell], 0);
        expected["obstacle"] = false;
        expected["summer"] = planet.summer_c[cell];
        expected["winter"] = planet.winter_c[cell];
        expected["rain"] = planet.rain_mm[cell];
        expected["koppen"] = planet.is_water(cell)
                                 ? json()
                                 : json(koppen_names()[static_cast<int>(planet.koppen[cell])]);
        expected["plates"] = planet.plate.values.empty() ? json() : json(planet.plate[cell]);
        expected["region"] = 0;
        expected["flows_to"] = planet.flows_to(cell) ? json(planet.flows_to(cell)->id) : json();
        expected["river"] = planet.drain[cell].river();
        expected["temperature"] = planet.temperature_c[cell];
        expected["moisture"] = planet.moisture[cell];
        expected["biome"] = biome_names()[static_cast<int>(planet.biome(cell))];
        const Colour colour = planet.tile(cell).colour;
        expected["colour"] = fmt::format("#{:06x}", colour.r << 16 | colour.g << 8 | colour.b);
        EXPECT_EQ(json::parse(CellRecords(planet).of(cell)), expected);
    }
}

} // namespace
} // namespace hexplanet
