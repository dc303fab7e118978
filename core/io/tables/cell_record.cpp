#include "io/tables/cell_record.hpp"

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

} // namespace

CellRecords::CellRecords(const Grid& grid) : grid_(grid), fields_(grid_fields(grid)) {}

CellRecords::CellRecords(const Planet& planet)
    : grid_(planet.grid), fields_(planet_fields(planet, json_notation)) {}

std::string CellRecords::of(Cell cell) const {
    TextBuffer text;
    text.push_back('{');
    append_json_members(text, std::span(fields_).first(place_field_count), cell);
    text.append(R"(,"centre":)"sv);
    append(text, grid_.centre(cell));
    text.append(R"(,"corners":)"sv);
    append(text, grid_.corners(cell));
    text.append(R"(,"neighbours":)"sv);
    append(text, grid_.neighbours(cell));
    text.push_back(',');
    append_json_members(text, std::span(fields_).subspan(place_field_count), cell);
    text.push_back('}');
    return fmt::to_string(text);
}

} // namespace hexplanet
