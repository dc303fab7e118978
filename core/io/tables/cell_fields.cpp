#include "io/tables/cell_fields.hpp"

#include <charconv>

namespace hexplanet {
namespace {

template <class Number>
void append_shortest(TextBuffer& text, Number number) {
    constexpr std::size_t longest_number = 32;
    const std::size_t start = text.size();
    text.resize(start + longest_number);
    text.resize(std::to_chars(text.begin() + start, text.end(), number).ptr - text.begin());
}

void append_cost(TextBuffer& text, const Subject& of) {
    if (const std::optional<double> cost = of.planet->cost(of.cell)) {
        append_number(text, *cost);
    } else {
        text.append(of.notation.nothing);
    }
}

void append_flows_to(TextBuffer& text, const Subject& of) {
    if (const std::optional<Cell> lower = of.planet->flows_to(of.cell)) {
        append_integer(text, lower->id);
    } else {
        text.append(of.notation.nothing);
    }
}

void append_biome(TextBuffer& text, const Subject& of) {
    text.append(of.notation.quote);
    text.append(biome_names()[static_cast<int>(of.planet->biome(of.cell))]);
    text.append(of.notation.quote);
}

void append_colour(TextBuffer& text, const Subject& of) {
    const auto [r, g, b] = of.planet->colour(of.cell);
    text.append(of.notation.quote);
    text.push_back('#');
    for (const int digit : {r / 16, r % 16, g / 16, g % 16, b / 16, b % 16}) {
        text.push_back("0123456789abcdef"[digit]);
    }
    text.append(of.notation.quote);
}

} // namespace

std::span<const CellField> cell_fields() {
    using Out = TextBuffer&;
    using Of = const Subject&;
    static constexpr CellField all[] = {
        {"id", [](Out text, Of of) { append_integer(text, of.cell.id); }},
        {"r", [](Out text, Of of) { append_integer(text, of.grid.coords(of.cell).r); }},
        {"s", [](Out text, Of of) { append_integer(text, of.grid.coords(of.cell).s); }},
        {"t", [](Out text, Of of) { append_integer(text, of.grid.coords(of.cell).t); }},
        {"lat", [](Out text, Of of) { append_number(text, of.grid.lat_lon(of.cell).lat); }},
        {"lon", [](Out text, Of of) { append_number(text, of.grid.lat_lon(of.cell).lon); }},
        {"area", [](Out text, Of of) { append_number(text, of.grid.area(of.cell)); }},
        {"elevation",
         [](Out text, Of of) { append_integer(text, of.planet->elevation_m[of.cell]); }},
        {"water",
         [](Out text, Of of) {
             text.append(of.planet->is_water(of.cell) ? of.notation.yes : of.notation.no);
         }},
        {"tile", [](Out text, Of of) { text.append(of.tile_name); }},
        {"cost", append_cost},
        {"region", [](Out text, Of of) { append_integer(text, of.planet->region[of.cell]); }},
        {"flows_to", append_flows_to},
        {"river", [](Out text, Of of) { append_integer(text, of.planet->drain[of.cell].river()); }},
        {"temperature",
         [](Out text, Of of) { append_integer(text, of.planet->temperature_c[of.cell]); }},
        {"moisture", [](Out text, Of of) { append_integer(text, of.planet->moisture[of.cell]); }},
        {"biome", append_biome},
        {"colour", append_colour},
    };
    static_assert(all[place_field_count].name == "area");
    static_assert(all[grid_field_count].name == "elevation");
    return all;
}

void append_number(TextBuffer& text, double number) {
    append_shortest(text, number);
}

void append_integer(TextBuffer& text, std::int64_t number) {
    append_shortest(text, number);
}

void append_json_members(TextBuffer& text, std::span<const CellField> fields,
                         const Subject& subject) {
    for (const CellField& field : fields) {
        if (&field != fields.data()) {
            text.push_back(',');
        }
        text.push_back('"');
        text.append(field.name);
        text.push_back('"');
        text.push_back(':');
        field.append(text, subject);
    }
}

Subjects::Subjects(const Planet& planet, Notation notation, std::string (*escape)(std::string_view))
    : planet_(&planet), notation_(notation) {
    for (const Tile& tile : planet.tile_set->tiles()) {
        tile_names_.push_back(escape(tile.name));
    }
}

} // namespace hexplanet
