#include "viewer/wording.hpp"

#include <hexplanet/points.hpp>

#include <fmt/core.h>

#include <cctype>
#include <cmath>
#include <random>

namespace hexplanet {
namespace {

std::string shortened(std::string_view text) {
    const std::string start = fmt::format("{:.200}", text);
    return start.size() < text.size() ? start + "…" : start;
}

} // namespace

std::string coords_text(const Grid& grid, Cell cell) {
    const auto [r, s, t] = grid.coords(cell);
    return fmt::format("{},{},{}", r, s, t);
}

std::string capitalised(std::string_view words) {
    std::string text(words);
    text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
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

std::string random_name() {
    std::random_device random;
    std::string name;
    for (int letter = 0; letter < 8; ++letter) {
        const std::string_view letters = letter % 2 == 0 ? "bdfghklmnprstvz" : "aeiou";
        name += letters[random() % letters.size()];
    }
    return name;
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
    const std::optional<double> cost = planet.cost(cell);
    std::vector<Fact> facts{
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
        {"Tile", planet.tile(cell).name + (cost ? fmt::format(", costs {}", *cost) : ", blocked"),
         "The tile, and the cost of walking into it"},
        {"Climate",
         fmt::format("{} °C, {:.0f}% wet", grouped(planet.temperature_c[cell]),
                     planet.moisture[cell] / 2.55),
         "The yearly mean temperature, and the moisture"},
    };
    if (!planet.koppen.values.empty() && !planet.is_water(cell)) {
        facts.push_back({"Seasons",
                         fmt::format("{} to {} °C", grouped(planet.winter_c[cell]),
                                     grouped(planet.summer_c[cell])),
                         "The coldest and the warmest month"});
        facts.push_back({"Rain",
                         fmt::format("{} mm, {}", grouped(planet.rain_mm[cell]),
                                     koppen_names()[static_cast<int>(planet.koppen[cell])]),
                         "In a year, and the Köppen class"});
    }
    if (const int river = planet.drain[cell].river()) {
        facts.push_back(
            {"River", fmt::format("size {}", river), "One more for each doubling of the flow"});
    }
    if (planet.recipe.regions || planet.recipe.preset == Preset::regions) {
        facts.push_back(
            {"Region", std::to_string(planet.region[cell]), "Its territory, counted from 0"});
    }
    return facts;
}

PlaceFacts facts_about(const PointTable& table, std::size_t row) {
    const std::string& label = table.points[row].label;
    PlaceFacts facts{label.empty() ? "(no name)" : shortened(label), {}};
    for (const auto& [column, text] : table.properties.of(row)) {
        facts.properties.emplace_back(shortened(table.properties.columns[column]), shortened(text));
    }
    return facts;
}

} // namespace hexplanet
