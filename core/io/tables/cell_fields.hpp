// The scalar fields of a cell, which records, tables and GeoJSON share.
#pragma once

#include "io/text/ordered_output.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// How a format spells what is not a number.
struct Notation {
    std::string_view nothing;
    /// The same where a name would stand.
    std::string_view no_name;
    std::string_view no;
    std::string_view yes;
    /// Quotes and escapes any text.
    std::string (*text)(std::string_view);
};

extern const Notation json_notation;

struct CellField {
    std::string_view name;
    std::function<void(TextBuffer& text, Cell cell)> append;
};
using CellFields = std::vector<CellField>;

/// The cell's place, in place_field_count fields, and then its area.
CellFields grid_fields(const Grid& grid);
inline constexpr std::size_t place_field_count = 6;

/// Those, and then one for each layer that records have. The planet must outlive them.
CellFields planet_fields(const Planet& planet, const Notation& notation);
/// How many of those a CSV file has before the neighbours.
std::size_t early_field_count();

/// The shortest text that reads back exactly, in any locale.
void append_number(TextBuffer& text, double number);
void append_integer(TextBuffer& text, std::int64_t number);

/// Appends `"name":value` for each field, with commas between them.
void append_json_members(TextBuffer& text, std::span<const CellField> fields, Cell cell);

} // namespace hexplanet
