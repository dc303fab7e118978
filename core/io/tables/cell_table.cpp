#include "io/tables/cell_table.hpp"

#include "base/system/atomic_file.hpp"
#include "base/text/json_text.hpp"
#include "io/tables/cell_fields.hpp"
#include "io/text/csv_field.hpp"

namespace hexplanet {
namespace {

constexpr Notation csv_notation{"", "0", "1", ""};
/// Unity's reader has no arrays that can hold null.
constexpr Notation flat_json_notation{"-1", "false", "true", "\""};

std::string csv_text(std::string_view text) {
    std::string field;
    append_csv_field(field, text);
    return field;
}

/// Always six; a pentagon's last is −1.
void append_neighbours(TextBuffer& text, const Subject& of) {
    const Around<Cell> neighbours = of.grid.neighbours(of.cell);
    for (std::size_t k = 0; k < neighbours.items.size(); ++k) {
        if (k > 0) {
            text.push_back(',');
        }
        append_integer(text, k < neighbours.size() ? std::int64_t{neighbours[k].id} : -1);
    }
}

void append_centre(TextBuffer& text, const Subject& of) {
    const glm::dvec3 centre = of.grid.centre(of.cell);
    for (int axis = 0; axis < 3; ++axis) {
        if (axis > 0) {
            text.push_back(',');
        }
        append_number(text, centre[axis]);
    }
}

} // namespace

void write_cell_csv(const std::filesystem::path& file, const Planet& planet, Progress& progress) {
    const Subjects subjects(planet, csv_notation, csv_text);
    const std::span<const CellField> fields = cell_fields();
    const auto append_row = [&](TextBuffer& text, Cell cell) {
        const Subject subject = subjects[cell];
        for (const CellField& field : fields) {
            field.append(text, subject);
            text.push_back(',');
        }
        append_neighbours(text, subject);
        text.push_back('\n');
    };
    write_atomically(file, [&](std::FILE* stream) {
        for (const CellField& field : fields) {
            write_bytes(stream, fmt::format("{},", field.name));
        }
        write_bytes(stream, "n0,n1,n2,n3,n4,n5\n");
        write_each_cell(stream, planet.grid, "", {progress}, append_row);
    });
}

void write_cell_json(const std::filesystem::path& file, const Planet& planet, Progress& progress) {
    const Grid& grid = planet.grid;
    const Subjects subjects(planet, flat_json_notation, json_text);
    std::vector<CellField> arrays(cell_fields().begin(), cell_fields().end());
    arrays.push_back({"centre", append_centre});
    arrays.push_back({"neighbours", append_neighbours});
    const float share = 1 / static_cast<float>(arrays.size());

    write_atomically(file, [&](std::FILE* stream) {
        write_bytes(stream, fmt::format(R"({{"n":{},"layout":"{}","cells":{},"seed":{})", grid.n(),
                                        layout_names()[static_cast<int>(grid.layout())],
                                        grid.size(), json_text(planet.recipe.seed)));
        float done = 0;
        for (const CellField& array : arrays) {
            write_bytes(stream, fmt::format(",\n\"{}\":[", array.name));
            write_each_cell(
                stream, grid, ",", {progress, done, std::min(done + share, 1.0F)},
                [&](TextBuffer& text, Cell cell) { array.append(text, subjects[cell]); });
            write_bytes(stream, "]");
            done += share;
        }
        write_bytes(stream, "}\n");
    });
}

} // namespace hexplanet
