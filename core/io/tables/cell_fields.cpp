#include "io/tables/cell_fields.hpp"

#include "base/text/json_text.hpp"
#include "world/layers/layers.hpp"

#include <charconv>
#include <cmath>

namespace hexplanet {
namespace {

template <class Number>
void append_shortest(TextBuffer& text, Number number) {
    constexpr std::size_t longest_number = 32;
    const std::size_t start = text.size();
    text.resize(start + longest_number);
    text.resize(std::to_chars(text.begin() + start, text.end(), number).ptr - text.begin());
}

using Append = decltype(CellField::append);

Append appender(const Planet& planet, const Layer& layer, const Notation& notation) {
    const auto with = [&](auto append) -> Append {
        return [&planet, append = std::move(append), value_of = layer.value,
                nothing = layer.type == Layer::Type::name ? notation.no_name : notation.nothing](
                   TextBuffer& text, Cell cell) {
            const double value = value_of(planet, cell);
            std::isnan(value) ? text.append(nothing) : append(text, value);
        };
    };
    const auto by_index = [&](std::vector<std::string> words) {
        return with([words = std::move(words)](TextBuffer& text, double index) {
            text.append(words[static_cast<std::size_t>(index)]);
        });
    };
    switch (layer.type) {
    case Layer::Type::whole:
        return with([](TextBuffer& text, double value) {
            append_integer(text, static_cast<std::int64_t>(value));
        });
    case Layer::Type::real:
        return with([](TextBuffer& text, double value) { append_number(text, value); });
    case Layer::Type::boolean:
        return by_index({std::string(notation.no), std::string(notation.yes)});
    case Layer::Type::name: {
        std::vector<std::string> names = layer.names(planet);
        std::ranges::transform(names, names.begin(), notation.text);
        return by_index(std::move(names));
    }
    case Layer::Type::colour:
        break;
    }
    return with([blank = notation.text("#000000")](TextBuffer& text, double value) {
        const std::size_t start = text.size() + blank.find('0');
        text.append(blank);
        for (int digit = 0; digit < 6; ++digit) {
            text[start + digit] =
                "0123456789abcdef"[static_cast<int>(value) >> (20 - 4 * digit) & 15];
        }
    });
}

} // namespace

const Notation json_notation{"null", "null", "false", "true", json_text};

CellFields grid_fields(const Grid& grid) {
    using Out = TextBuffer&;
    return {{"id", [](Out text, Cell cell) { append_integer(text, cell.id); }},
            {"r", [grid](Out text, Cell cell) { append_integer(text, grid.coords(cell).r); }},
            {"s", [grid](Out text, Cell cell) { append_integer(text, grid.coords(cell).s); }},
            {"t", [grid](Out text, Cell cell) { append_integer(text, grid.coords(cell).t); }},
            {"lat", [grid](Out text, Cell cell) { append_number(text, grid.lat_lon(cell).lat); }},
            {"lon", [grid](Out text, Cell cell) { append_number(text, grid.lat_lon(cell).lon); }},
            {"area", [grid](Out text, Cell cell) { append_number(text, grid.area(cell)); }}};
}

CellFields planet_fields(const Planet& planet, const Notation& notation) {
    CellFields fields = grid_fields(planet.grid);
    const std::size_t first_layer = fields.size();
    fields.resize(early_field_count());
    for (const Layer& layer : layers()) {
        if (layer.is_in_records) {
            (layer.early_column
                 ? fields[first_layer + *layer.early_column]
                 : fields.emplace_back()) = {layer.name, appender(planet, layer, notation)};
        }
    }
    return fields;
}

std::size_t early_field_count() {
    return place_field_count + 1 + std::ranges::count_if(layers(), [](const Layer& layer) {
               return layer.early_column.has_value();
           });
}

void append_number(TextBuffer& text, double number) {
    append_shortest(text, number);
}

void append_integer(TextBuffer& text, std::int64_t number) {
    append_shortest(text, number);
}

void append_json_members(TextBuffer& text, std::span<const CellField> fields, Cell cell) {
    for (const CellField& field : fields) {
        if (&field != fields.data()) {
            text.push_back(',');
        }
        text.push_back('"');
        text.append(field.name);
        text.push_back('"');
        text.push_back(':');
        field.append(text, cell);
    }
}

} // namespace hexplanet
