#pragma once

#include <hexplanet/planet.hpp>

#include <string>
#include <vector>

namespace hexplanet {

/// `r,s,t`, as the go-to box and the command line read it.
std::string coords_text(const Grid& grid, Cell cell);

/// With its first letter a capital.
std::string capitalised(std::string_view words);

/// With a space between thousands: 41 943 042.
std::string grouped(std::int64_t number);

/// The heightmap's file name, or else the preset's name.
std::string planet_name(const Recipe& recipe);

/// The cell's latitude and longitude, to as many decimals as tell cells apart.
std::string place_text(const Grid& grid, Cell cell);

std::string height_text(const Planet& planet, Cell cell);

struct Fact {
    const char* name;
    std::string value;
    const char* meaning;
};

/// What the inspector says about a cell.
std::vector<Fact> facts_about(const Planet& planet, Cell cell);

struct PlaceFacts {
    std::string label;
    /// Names and values, in the order of the table. Long ones are cut short.
    std::vector<std::pair<std::string, std::string>> properties;
};

/// What the inspector says about one row of a table of places.
PlaceFacts facts_about(const PointTable& table, std::size_t row);

/// A made-up word, such as "tavoriku".
std::string random_name();

} // namespace hexplanet
