#include "io/tables/cell_table.hpp"

#include "base/system/atomic_file.hpp"
#include "base/text/json_text.hpp"
#include "io/tables/cell_fields.hpp"
#include "io/text/csv_field.hpp"

namespace hexplanet {
namespace {

std::string csv_text(std::string_view text) {
    std::string field;
    append_csv_field(field, text);
    return field;
}

constexpr Notation csv_notation{"", "", "0", "1", csv_text};
/// Unity's reader has no arrays that can hold null.
constexpr Notation flat_json_notation{"-1", R"("")", "false", "true", json_text};

/// Always six; a pentagon's last is −1.
void append_neighbours(const Grid& grid, TextBuffer& text, Cell cell) {
    const Around<Cell> neighbours = grid.neighbours(cell);
    for (std::size_t k = 0; k < neighbours.items.size(); ++k) {
        if (k > 0) {
            text.push_back(',');
        }
        append_integer(text, k < neighbours.size() ? std::int64_t{neighbours[k].id} : -1);
    }
}

void append_centre(const Grid& grid, TextBuffer& text, Cell cell) {
    const glm::dvec3 centre = grid.centre(cell);
    for (int axis = 0; axis < 3; ++axis) {
        if (axis > 0) {
            text.push_back(',');
        }
        append_number(text, centre[axis]);
    }
}

} // namespace

void write_cell_csv(const std::filesystem::path& file, const Planet& planet, Progress& progress) {
    CellFields columns = planet_fields(planet, csv_notation);
    columns.insert(columns.begin() + static_cast<std::ptrdiff_t>(early_field_count()),
                   {"n0,n1,n2,n3,n4,n5", std::bind_front(append_neighbours, planet.grid)});
    const auto ending = [&](const CellField& column) {
        return &column == &columns.back() ? '\n' : ',';
    };
    const auto append_row = [&](TextBuffer& text, Cell cell) {
        for (const CellField& column : columns) {
            column.append(text, cell);
            text.push_back(ending(column));
        }
    };
    write_atomically(file, [&](std::FILE* stream) {
        for (const CellField& column : columns) {
            write_bytes(stream, fmt::format("{}{}", column.name, ending(column)));
        }
        write_each_cell(stream, planet.grid, "", {progress}, append_row);
    });
}

void write_cell_json(const std::filesystem::path& file, const Planet& planet, Progress& progress) {
    const Grid& grid = planet.grid;
    CellFields arrays = planet_fields(planet, flat_json_notation);
    arrays.push_back({"centre", std::bind_front(append_centre, grid)});
    arrays.push_back({"neighbours", std::bind_front(append_neighbours, grid)});
    const float share = 1 / static_cast<float>(arrays.size());

    write_atomically(file, [&](std::FILE* stream) {
        write_bytes(stream, fmt::format(R"({{"n":{},"layout":"{}","cells":{},"seed":{})", grid.n(),
                                        layout_names()[static_cast<int>(grid.layout())],
                                        grid.size(), json_text(planet.recipe.seed)));
        float done = 0;
        for (const CellField& array : arrays) {
            write_bytes(stream, fmt::format(",\n\"{}\":[", array.name));
            write_each_cell(stream, grid, ",", {progress, done, std::min(done + share, 1.0F)},
                            array.append);
            write_bytes(stream, "]");
            done += share;
        }
        write_bytes(stream, "}\n");
    });
}

} // namespace hexplanet
