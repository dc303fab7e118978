#include "viewer/wording.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hexplanet {

std::string coords_text(const Grid& grid, Cell cell) {
    const auto [r, s, t] = grid.coords(cell);
    return fmt::format("{},{},{}", r, s, t);
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(std::abs(number));
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) {
        digits.insert(digits.begin() + at, ' ');
    }
    return fmt::format("{}{}", number < 0 ? "−" : "", digits);
}

std::string planet_name(const Recipe& recipe) {
    return recipe.heightmap ? image_name(*recipe.heightmap)
                            : std::string(preset_names()[static_cast<int>(recipe.preset)]);
}

std::string place_text(const Grid& grid, Cell cell) {
    const auto [lat, lon] = grid.lat_lon(cell);
    const int decimals = grid.n() > 256 ? 3 : 2;
    return fmt::format("{:.{}f}° {}, {:.{}f}° {}", std::abs(lat), decimals, lat < 0 ? 'S' : 'N',
                       std::abs(lon), decimals, lon < 0 ? 'W' : 'E');
}

std::string height_text(const Planet& planet, Cell cell) {
    return grouped(planet.elevation_m[cell]) + " m";
}

std::vector<Fact> facts_about(const Planet& planet, Cell cell) {
    constexpr double earth_radius_km = 6371;
    const Grid& grid = planet.grid;
    const double area_km2 = grid.area(cell) * earth_radius_km * earth_radius_km;
    return {
        {"Id", std::to_string(cell.id), "The cell's number: (2N·t + s)·N + r, then the two poles"},
        {"Place", place_text(grid, cell), "The latitude and longitude of the cell's centre"},
        {"Height", height_text(planet, cell) + (planet.is_water(cell) ? ", water" : ""),
         "Metres above sea level"},
        {"Area", fmt::format("{:.4g} sr", grid.area(cell)),
         "In steradians: the area on a sphere of radius 1"},
        {"On Earth",
         area_km2 < 100 ? fmt::format("{:.1f} km²", area_km2)
                        : grouped(std::llround(area_km2)) + " km²",
         "The area on a planet of the Earth's size"},
    };
}

} // namespace hexplanet
