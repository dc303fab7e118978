#include "io/meshes/obj.hpp"

#include "base/system/atomic_file.hpp"
#include "io/meshes/prism_mesh.hpp"
#include "io/text/ordered_output.hpp"

#include <fmt/compile.h>

#include <fstream>
#include <set>
#include <stdexcept>
#include <system_error>

namespace hexplanet {
namespace {

constexpr std::string_view material_finish = "Ks 0 0 0\nillum 1\n\n";

struct Material {
    TileId tile;
    /// The lowest of the tile's cells.
    Cell first;
    std::string name;
};

/// The length of the character that starts `text` if a reader might end a name there, or else 0.
std::size_t unsafe_length(std::string_view text) {
    const auto within = [&](std::string_view low, std::string_view high) {
        const std::string_view start = text.substr(0, low.size());
        return low <= start && start <= high;
    };
    if (static_cast<unsigned char>(text[0]) < 0x80) {
        return within("a", "z") || within("A", "Z") || within("0", "9") || text[0] == '-' ? 0 : 1;
    }
    // Unicode's other spaces and line breaks.
    constexpr std::pair<std::string_view, std::string_view> blanks[] = {
        {"\u0080", "\u00a0"}, {"\u1680", "\u1680"}, {"\u2000", "\u200a"}, {"\u2028", "\u2029"},
        {"\u202f", "\u202f"}, {"\u205f", "\u205f"}, {"\u3000", "\u3000"}};
    for (const auto& [low, high] : blanks) {
        if (within(low, high)) {
            return low.size();
        }
    }
    return 0;
}

std::string one_word(std::string_view name) {
    std::string word;
    while (!name.empty()) {
        const std::size_t unsafe = unsafe_length(name);
        word += unsafe > 0 ? '_' : name[0];
        name.remove_prefix(std::max<std::size_t>(unsafe, 1));
    }
    return word;
}

/// By tile id. They depend on the tile set alone, and a name that is safe already is kept.
std::vector<std::string> material_names(const TileSet& set) {
    std::set<std::string> taken;
    for (const Tile& tile : set.tiles()) {
        taken.insert(tile.name);
    }
    std::vector<std::string> names;
    for (const Tile& tile : set.tiles()) {
        const std::string word = one_word(tile.name);
        std::string name = word;
        for (int copy = 2; word != tile.name && !taken.insert(name).second; ++copy) {
            name = fmt::format("{}_{}", word, copy);
        }
        names.push_back(name);
    }
    return names;
}

/// Of the tiles that the planet uses.
std::vector<Material> find_materials(const Planet& planet) {
    const std::vector<std::string> names = material_names(*planet.tile_set);
    const std::vector<TileId>& tiles = planet.tile_id.values;
    std::vector<Material> materials;
    for (std::size_t tile = 0; tile < names.size(); ++tile) {
        if (const auto first = std::ranges::find(tiles, tile); first != tiles.end()) {
            materials.push_back({*first, Cell{first - tiles.begin()}, names[tile]});
        }
    }
    return materials;
}

/// Gives the cells tile by tile, since some importers start a new mesh at each `usemtl`.
std::function<Cell()> cells_by_tile(const Planet& planet, std::span<const Material> materials) {
    const std::span<const TileId> tiles = planet.tile_id.values;
    return [tiles, material = materials.begin(), next = tiles.begin()]() mutable {
        next = std::find(next, tiles.end(), material->tile);
        if (next == tiles.end()) {
            next = tiles.begin() + (++material)->first.id;
        }
        return Cell{next++ - tiles.begin()};
    };
}

/// In sRGB, with enough digits to give the eight bits back.
std::string colour_text(Colour colour) {
    return fmt::format(FMT_COMPILE(" {:.4f} {:.4f} {:.4f}"), colour.r / 255., colour.g / 255.,
                       colour.b / 255.);
}

/// Adds a line of a few numbers.
template <class Format, class... Values>
void add_line(std::string& text, const Format& format, const Values&... values) {
    std::array<char, 256> line;
    text.append(line.data(), fmt::format_to(line.data(), format, values...));
}

/// `colour` follows each position.
void add_cell(std::string& text, const CellMesh& part, const MeshCounts& before,
              std::string_view colour) {
    for (const auto& [p, face] : part.vertices) {
        add_line(text, FMT_COMPILE("v {} {} {}{}\n"), p.x, p.y, p.z, colour);
    }
    for (const glm::vec3& normal : part.normals) {
        add_line(text, FMT_COMPILE("vn {} {} {}\n"), normal.x, normal.y, normal.z);
    }
    const glm::uvec2 id = id_coordinates(part.cell);
    add_line(text, FMT_COMPILE("vt {} {}\n"), id.x, id.y);
    const std::uint64_t first = before.vertices + 1;
    const std::uint64_t vt = before.cells + 1;
    for (const CellMesh::Triangle& triangle : part.triangles) {
        const std::uint64_t vn = before.faces + 1 + part.vertices[triangle.x].face;
        add_line(text, FMT_COMPILE("f {}/{}/{} {}/{}/{} {}/{}/{}\n"), first + triangle.x, vt, vn,
                 first + triangle.y, vt, vn, first + triangle.z, vt, vn);
    }
}

} // namespace

std::filesystem::path material_file(const std::filesystem::path& obj_file) {
    return std::filesystem::path(obj_file).replace_extension(".mtl");
}

bool is_exported_material_file(const std::filesystem::path& file) {
    constexpr std::size_t colour_bytes = sizeof " 0.0000 0.0000 0.0000" - 1;
    std::ifstream stream(file, std::ios::binary);
    std::string name;
    std::string colour;
    std::string finish(material_finish.size(), ' ');
    while (std::getline(stream, name)) {
        if (!name.starts_with("newmtl ") || !std::getline(stream, colour) ||
            !colour.starts_with("Kd") || colour.size() != 2 + colour_bytes ||
            !stream.read(finish.data(), std::ssize(finish)) || finish != material_finish) {
            return false;
        }
    }
    return stream.eof();
}

void write_obj(const std::filesystem::path& file, const World& world, const ExportOptions& options,
               Progress& progress) {
    const std::string library = material_file(file).filename().string();
    if (library.find_first_of("\r\n") != std::string::npos) {
        throw std::invalid_argument("a .obj cannot name a .mtl with a line break in its name; "
                                    "choose another name");
    }
    const Planet& planet = world.planet();
    const PrismMesh mesh(planet, options, progress);
    const std::vector<Material> materials = find_materials(planet);
    const bool vertex_colours = options.vertex_colours || options.look.layer != terrain_layer() ||
                                !planet.mapped_colour.values.empty();

    const auto encode = [&](MeshPiece& piece) {
        MeshCounts before = piece.before;
        for (const CellMesh& part : piece.meshes) {
            const auto material =
                std::ranges::lower_bound(materials, planet.tile_id[part.cell], {}, &Material::tile);
            if (material->first == part.cell) {
                piece.vertex_bytes += "usemtl " + material->name + "\n";
            }
            add_cell(piece.vertex_bytes, part, before,
                     vertex_colours ? colour_text(mesh.colour(part.cell)) : "");
            before.add(part);
        }
    };
    const auto write_mesh = [&](std::FILE* stream) {
        write_bytes(stream,
                    "# hexplanet: a cell's id is u + 2048 v\nmtllib " + library + "\no planet\n");
        stream_mesh(mesh, {progress}, cells_by_tile(planet, materials), encode,
                    [&](const MeshPiece& piece) { write_bytes(stream, piece.vertex_bytes); });
    };
    // The .obj is written within the .mtl's turn, so that a failure of either keeps both old files.
    write_atomically(material_file(file), [&](std::FILE* stream) {
        for (const Material& material : materials) {
            const Colour colour =
                vertex_colours ? Colour{255, 255, 255} : planet.tile(material.first).colour;
            write_bytes(stream, fmt::format("newmtl {}\nKd{}\n{}", material.name,
                                            colour_text(colour), material_finish));
        }
        if (std::fflush(stream) != 0) {
            throw std::system_error(errno, std::generic_category());
        }
        write_atomically(file, write_mesh);
    });
}

} // namespace hexplanet
