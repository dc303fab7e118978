#include "io/text/csv_field.hpp"

#include "io/text/degrees_text.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

using Text = std::string_view;

bool runs_as_formula(Text field) {
    field.remove_prefix(std::min(field.size(), field.find_first_not_of(" \t\r\n")));
    return field.size() > 1 && Text("=+-@").find(field.front()) != Text::npos && !is_number(field);
}

} // namespace

void append_csv_field(std::string& out, Text field, bool is_coordinate) {
    const auto splits = [](char c) {
        return c == ',' || c == '"' || c == ';' || c == '\t' || c == '\r' || c == '\n';
    };
    const bool is_formula = !is_coordinate && runs_as_formula(field);
    if (is_formula || std::ranges::any_of(field, splits) || field.starts_with(' ') ||
        field.ends_with(' ')) {
        out += is_formula ? "\"'" : "\"";
        for (const char letter : field) {
            out.append(letter == '"' ? 2 : 1, letter);
        }
        out += '"';
    } else {
        out += field;
    }
}

} // namespace hexplanet
