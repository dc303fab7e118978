#include "io/cell_record.hpp"

#include "io/json_text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

namespace hexplanet {
namespace {

void write(fmt::appender out, const glm::dvec3& point) {
    fmt::format_to(out, FMT_COMPILE("[{},{},{}]"), point.x, point.y, point.z);
}

void write(fmt::appender out, Cell cell) {
    fmt::format_to(out, FMT_COMPILE("{}"), cell.id);
}

template <class T>
void write(fmt::appender out, const Around<T>& items) {
    for (std::size_t k = 0; k < items.size(); ++k) {
        *out++ = k == 0 ? '[' : ',';
        write(out, items[k]);
    }
    *out++ = ']';
}

template <class T>
void write_field(fmt::appender out, std::string_view name, const T& value) {
    fmt::format_to(out, FMT_COMPILE(R"(,"{}":)"), name);
    write(out, value);
}

std::string record(const Grid& grid, Cell cell, std::string_view terrain_fields) {
    fmt::memory_buffer text;
    const fmt::appender out(text);
    const auto [r, s, t] = grid.coords(cell);
    const auto [lat, lon] = grid.lat_lon(cell);
    fmt::format_to(out, FMT_COMPILE(R"({{"id":{},"r":{},"s":{},"t":{},"lat":{},"lon":{})"), cell.id,
                   r, s, t, lat, lon);
    write_field(out, "centre", grid.centre(cell));
    write_field(out, "corners", grid.corners(cell));
    write_field(out, "neighbours", grid.neighbours(cell));
    fmt::format_to(out, FMT_COMPILE(R"(,"area":{}{}}})"), grid.area(cell), terrain_fields);
    return fmt::to_string(text);
}

} // namespace

std::string cell_record(const Grid& grid, Cell cell) {
    return record(grid, cell, "");
}

std::string cell_record(const Planet& planet, Cell cell) {
    const int elevation_m = planet.elevation_m.values.at(cell.id);
    const std::optional<double> cost = planet.cost(cell);
    const std::optional<Cell> flows_to = planet.flows_to(cell);
    return record(
        planet.grid, cell,
        fmt::format(
            FMT_COMPILE(R"(,"elevation":{},"water":{},"tile":{},"cost":{},"region":{})"
                        R"(,"flows_to":{},"river":{},"temperature":{},"moisture":{},"biome":"{}")"),
            elevation_m, planet.is_water(cell), json_text(planet.tile(cell).name),
            cost ? fmt::to_string(*cost) : "null", planet.region[cell],
            flows_to ? fmt::to_string(flows_to->id) : "null", planet.drain[cell].river(),
            planet.temperature_c[cell], planet.moisture[cell],
            biome_names()[static_cast<int>(planet.biome(cell))]));
}

} // namespace hexplanet
