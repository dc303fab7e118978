#include "io/tables/cell_record.hpp"

#include "base/text/json_text.hpp"
#include "io/tables/cell_fields.hpp"

namespace hexplanet {
namespace {

using namespace std::string_view_literals;

void append(TextBuffer& text, const glm::dvec3& point) {
    for (int axis = 0; axis < 3; ++axis) {
        text.push_back(axis == 0 ? '[' : ',');
        append_number(text, point[axis]);
    }
    text.push_back(']');
}

void append(TextBuffer& text, Cell cell) {
    append_integer(text, cell.id);
}

template <class T>
void append(TextBuffer& text, const Around<T>& items) {
    for (std::size_t k = 0; k < items.size(); ++k) {
        text.push_back(k == 0 ? '[' : ',');
        append(text, items[k]);
    }
    text.push_back(']');
}

std::string record(const Subject& subject, std::span<const CellField> fields) {
    TextBuffer text;
    text.push_back('{');
    append_json_members(text, fields.first(place_field_count), subject);
    text.append(R"(,"centre":)"sv);
    append(text, subject.grid.centre(subject.cell));
    text.append(R"(,"corners":)"sv);
    append(text, subject.grid.corners(subject.cell));
    text.append(R"(,"neighbours":)"sv);
    append(text, subject.grid.neighbours(subject.cell));
    text.push_back(',');
    append_json_members(text, fields.subspan(place_field_count), subject);
    text.push_back('}');
    return fmt::to_string(text);
}

} // namespace

std::string cell_record(const Grid& grid, Cell cell) {
    return record({grid, cell, json_notation}, cell_fields().first(grid_field_count));
}

std::string cell_record(const Planet& planet, Cell cell) {
    const Tile& tile = planet.tile_set->tiles()[planet.tile_id.values.at(cell.id)];
    return record({planet.grid, cell, json_notation, &planet, json_text(tile.name)}, cell_fields());
}

} // namespace hexplanet
