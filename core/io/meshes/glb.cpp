#include "io/meshes/glb.hpp"

#include "base/colour/linear_light.hpp"
#include "base/system/atomic_file.hpp"
#include "base/system/streams.hpp"
#include "io/meshes/swatches.hpp"
#include "io/text/ordered_output.hpp"

#include <fmt/core.h>

#include <bit>
#include <mutex>
#include <stdexcept>
#include <system_error>

namespace hexplanet {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are copied as they lie");

/// The file's header holds its length in 32 bits.
constexpr std::uint64_t max_file_bytes = 0xFFFFFFFF;
constexpr std::uint64_t triangle_size = sizeof(glm::uvec3);

/// `Paint` is a place in the palette texture, or a linear colour.
template <class Paint>
struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 id;
    Paint paint;
};

std::uint64_t vertex_size(const ExportOptions& options) {
    return options.vertex_colours ? sizeof(Vertex<glm::vec3>) : sizeof(Vertex<glm::vec2>);
}

/// Of a hexagon with no walls. No cell takes less.
std::uint64_t least_cell_size(const ExportOptions& options) {
    return 6 * vertex_size(options) + 4 * triangle_size;
}

void require_room(std::uint64_t bytes, const Grid& grid, const ExportOptions& options) {
    if (bytes > max_file_bytes) {
        const bool walls_decide = grid.size() * least_cell_size(options) <= max_file_bytes;
        throw std::runtime_error(
            fmt::format("the mesh of N = {} is over the 4 GB that a .glb can hold; lower N{}, or "
                        "export a .obj or a .png map",
                        grid.n(), walls_decide ? ", set the relief to 0" : ""));
    }
}

/// What the file must state ahead of the mesh.
struct Extent {
    std::uint64_t vertices = 0;
    std::uint64_t triangles = 0;
    /// The planet's centre lies within them.
    glm::vec3 lowest{0};
    glm::vec3 highest{0};

    void add(const Extent& other) {
        vertices += other.vertices;
        triangles += other.triangles;
        lowest = min(lowest, other.lowest);
        highest = max(highest, other.highest);
    }
};

/// Throws as soon as the cells seen so far leave no room for the rest.
Extent measure(const PrismMesh& mesh, const ExportOptions& options, ProgressSlice slice) {
    std::mutex mutex;
    Extent whole;
    std::uint64_t cells_left = mesh.grid().size();
    for_each_run(mesh.grid(), 2048, slice, [&](CellRun run) {
        Extent extent;
        for (std::size_t k = 0; k < run.count; ++k) {
            const CellMesh part = mesh.mesh_of(Cell{run.first.id + k});
            extent.triangles += part.triangles.size();
            for (const CellMesh::Vertex& vertex : part.vertices) {
                extent.add({1, 0, vertex.position, vertex.position});
            }
        }
        const std::scoped_lock lock(mutex);
        whole.add(extent);
        cells_left -= run.count;
        require_room(whole.vertices * vertex_size(options) + whole.triangles * triangle_size +
                         cells_left * least_cell_size(options),
                     mesh.grid(), options);
    });
    return whole;
}

/// The buffer holds the vertices, then the triangles, then the texture if there is one.
std::string describe(const Extent& extent, const ExportOptions& options, std::size_t png_bytes) {
    const std::uint64_t vertex_bytes = extent.vertices * vertex_size(options);
    const std::uint64_t triangle_bytes = extent.triangles * triangle_size;
    const bool textured = !options.vertex_colours;
    const auto xyz = [](const glm::dvec3& p) { return fmt::format("[{},{},{}]", p.x, p.y, p.z); };
    const auto floats = [&](int offset, int width) {
        return fmt::format(
            R"("bufferView":0,"byteOffset":{},"componentType":5126,"count":{},"type":"VEC{}")",
            offset, extent.vertices, width);
    };

    std::string json = R"({"asset":{"version":"2.0","generator":"hexplanet"},"scene":0,)"
                       R"("scenes":[{"nodes":[0]}],"nodes":[{"name":"planet","mesh":0}],)";
    // There may be no TEXCOORD_1 without a TEXCOORD_0, so with no texture the ids serve as both.
    // Assimp also needs them in that order.
    json += fmt::format(R"("meshes":[{{"name":"planet","primitives":[{{"indices":4,"material":0,)"
                        R"("attributes":{{"POSITION":0,"NORMAL":1,{},"TEXCOORD_1":2}}}}]}}],)",
                        textured ? R"("TEXCOORD_0":3)" : R"("TEXCOORD_0":2,"COLOR_0":3)");
    json += fmt::format(R"("materials":[{{"name":"planet","pbrMetallicRoughness":{{{})"
                        R"("metallicFactor":0,"roughnessFactor":1}}}}],)",
                        textured ? R"("baseColorTexture":{"index":0},)" : "");
    json += fmt::format(R"("accessors":[{{{},"min":{},"max":{}}},{{{}}},{{{}}},{{{}}},)"
                        R"({{"bufferView":1,"componentType":5125,"count":{},"type":"SCALAR"}}],)",
                        floats(0, 3), xyz(extent.lowest), xyz(extent.highest), floats(12, 3),
                        floats(24, 2), floats(32, textured ? 2 : 3), 3 * extent.triangles);
    json += fmt::format(
        R"("bufferViews":[{{"buffer":0,"byteLength":{0},"byteStride":{1},"target":34962}},)"
        R"({{"buffer":0,"byteOffset":{0},"byteLength":{2},"target":34963}})",
        vertex_bytes, vertex_size(options), triangle_bytes);
    if (textured) {
        json += fmt::format(R"(,{{"buffer":0,"byteOffset":{},"byteLength":{}}}],)",
                            vertex_bytes + triangle_bytes, png_bytes);
        // The sampler takes the nearest texel, and clamps.
        json += R"("images":[{"name":"palette","bufferView":2,"mimeType":"image/png"}],)"
                R"("samplers":[{"magFilter":9728,"minFilter":9728,"wrapS":33071,"wrapT":33071}],)"
                R"("textures":[{"source":0,"sampler":0})";
    }
    return json + fmt::format(R"(],"buffers":[{{"byteLength":{}}}]}})",
                              vertex_bytes + triangle_bytes + png_bytes);
}

template <class T>
void append(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// Chunks are whole numbers of four bytes.
std::string padded(std::string bytes, char filler) {
    bytes.resize((bytes.size() + 3) / 4 * 4, filler);
    return bytes;
}

/// All that comes before the buffer. Its lengths are right only if the file fits.
std::string file_head(const std::string& json, std::uint64_t buffer_bytes) {
    std::string chunks;
    append(chunks, static_cast<std::uint32_t>(json.size()));
    chunks += "JSON" + json;
    append(chunks, static_cast<std::uint32_t>(buffer_bytes));
    chunks.append("BIN\0", 4);

    std::string head = "glTF";
    append(head, std::uint32_t{2});
    append(head, static_cast<std::uint32_t>(12 + chunks.size() + buffer_bytes));
    return head + chunks;
}

template <class PaintOf>
void encode(MeshPiece& piece, const PaintOf& paint_of) {
    auto first_vertex = static_cast<std::uint32_t>(piece.before.vertices);
    for (const CellMesh& part : piece.meshes) {
        const auto paint = paint_of(part.cell);
        const glm::vec2 id = id_coordinates(part.cell);
        for (const auto& [position, face] : part.vertices) {
            append(piece.vertex_bytes,
                   Vertex<decltype(paint_of(part.cell))>{position, part.normals[face], id, paint});
        }
        for (const CellMesh::Triangle& triangle : part.triangles) {
            append(piece.triangle_bytes, glm::uvec3(triangle) + first_vertex);
        }
        first_vertex += part.vertices.size();
    }
}

void write_at(std::FILE* stream, std::uint64_t offset, std::string_view bytes) {
    seek_to(stream, offset);
    write_bytes(stream, bytes);
}

} // namespace

void check_glb(const Grid& grid, const ExportOptions& options) {
    require_room(grid.size() * least_cell_size(options), grid, options);
}

void write_glb(const std::filesystem::path& file, const World& world, const ExportOptions& options,
               Progress& progress) {
    check_glb(world.planet().grid, options);
    const PrismMesh mesh(world.planet(), options, progress);
    const Extent extent = measure(mesh, options, {progress, 0, 0.25F});
    std::optional<Swatches> swatches;
    if (!options.vertex_colours) {
        swatches.emplace(mesh, ProgressSlice{progress, 0.25F, 0.3F});
    }
    const std::string png = swatches ? swatches->png() : "";
    const std::string tail = padded(png, '\0');

    const std::uint64_t vertex_bytes = extent.vertices * vertex_size(options);
    const std::uint64_t mesh_bytes = vertex_bytes + extent.triangles * triangle_size;
    const std::string head =
        file_head(padded(describe(extent, options, png.size()), ' '), mesh_bytes + tail.size());
    require_room(head.size() + mesh_bytes + tail.size(), mesh.grid(), options);

    const auto paint_and_encode = [&](MeshPiece& piece) {
        if (swatches) {
            encode(piece, [&](Cell cell) { return swatches->coordinates(mesh.colour(cell)); });
        } else {
            encode(piece, [&](Cell cell) { return to_linear_light(mesh.colour(cell)); });
        }
    };
    write_atomically(file, [&](std::FILE* stream) {
        const auto write = [&](const MeshPiece& piece) {
            write_at(stream, head.size() + piece.before.vertices * vertex_size(options),
                     piece.vertex_bytes);
            write_at(stream, head.size() + vertex_bytes + piece.before.triangles * triangle_size,
                     piece.triangle_bytes);
        };
        write_bytes(stream, head);
        std::uint32_t id = 0;
        stream_mesh(
            mesh, {progress, 0.3F, 1}, [&] { return Cell{id++}; }, paint_and_encode, write);
        write_at(stream, head.size() + mesh_bytes, tail);
    });
}

} // namespace hexplanet
