// The scalar fields of a cell, which records, tables and GeoJSON share.
#pragma once

#include "io/text/ordered_output.hpp"

#include <hexplanet/planet.hpp>

namespace hexplanet {

/// How a format spells what is not a number.
struct Notation {
    std::string_view nothing;
    std::string_view no;
    std::string_view yes;
    /// Around our own names, which need no escaping.
    std::string_view quote;
};

inline constexpr Notation json_notation{"null", "false", "true", "\""};

/// A cell to describe. The terrain fields need the last two members.
struct Subject {
    const Grid& grid;
    Cell cell;
    const Notation& notation;
    const Planet* planet = nullptr;
    /// The name of its tile, escaped for the format.
    std::string_view tile_name{};
};

struct CellField {
    std::string_view name;
    void (*append)(TextBuffer& text, const Subject& subject);
};

/// Those of the cell's place, then its area, then the terrain fields.
std::span<const CellField> cell_fields();
inline constexpr std::size_t place_field_count = 6;
inline constexpr std::size_t grid_field_count = 7;

/// The shortest text that reads back exactly, in any locale.
void append_number(TextBuffer& text, double number);
void append_integer(TextBuffer& text, std::int64_t number);

/// Appends `"name":value` for each field, with commas between them.
void append_json_members(TextBuffer& text, std::span<const CellField> fields,
                         const Subject& subject);

/// A planet's cells as subjects in one format. The planet must outlive it.
class Subjects {
public:
    Subjects(const Planet& planet, Notation notation, std::string (*escape)(std::string_view));

    Subject operator[](Cell cell) const {
        return {planet_->grid, cell, notation_, planet_, tile_names_[planet_->tile_id[cell]]};
    }

private:
    const Planet* planet_;
    Notation notation_;
    std::vector<std::string> tile_names_;
};

} // namespace hexplanet
