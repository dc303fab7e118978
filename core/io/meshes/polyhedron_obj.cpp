#include "io/meshes/polyhedron_obj.hpp"

#include "base/system/atomic_file.hpp"
#include "io/tables/cell_fields.hpp"

namespace hexplanet {

void write_polyhedron_obj(const std::filesystem::path& file, const Polyhedron& solid) {
    const std::size_t vertices = solid.vertices.size();
    const auto append_line = [&](TextBuffer& text, std::size_t line) {
        text.push_back(line < vertices ? 'v' : 'f');
        if (line < vertices) {
            for (int axis = 0; axis < 3; ++axis) {
                text.push_back(' ');
                append_number(text, solid.vertices[line][axis]);
            }
        } else {
            for (const Polyhedron::Index corner : solid.face(line - vertices)) {
                text.push_back(' ');
                append_integer(text, corner + 1);
            }
        }
        text.push_back('\n');
    };
    Progress unwatched;
    write_atomically(file, [&](std::FILE* stream) {
        write_each(stream, vertices + solid.face_count(), {unwatched}, append_line);
    });
}

} // namespace hexplanet
