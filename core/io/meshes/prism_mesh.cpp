#include "io/meshes/prism_mesh.hpp"

#include "io/export_limits.hpp"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace hexplanet {
namespace {

constexpr std::size_t cells_per_piece = 1024;

Surface checked_surface(const Planet& planet, const ExportOptions& options, Progress& progress) {
    validate(options);
    const std::shared_ptr<const Planet> borrowed(std::shared_ptr<void>(), &planet);
    return {borrowed, options.look, progress};
}

} // namespace

PrismMesh::PrismMesh(const Planet& planet, const ExportOptions& options, Progress& progress)
    : relief_(options.relief), radius_(options.planet_radius),
      surface_(checked_surface(planet, options, progress)) {}

CellMesh PrismMesh::mesh_of(Cell cell) const {
    const Prism prism = build_prism(surface_, relief_, cell);
    CellMesh mesh;
    mesh.cell = cell;
    const auto add_vertex = [&](const PrismPoint& point) {
        mesh.vertices.push_back({glm::vec3(point.position(relief_) * radius_),
                                 static_cast<std::uint32_t>(mesh.normals.size() - 1)});
    };

    mesh.normals.push_back(prism.centre);
    std::ranges::for_each(prism.rim, add_vertex);
    const int rim = static_cast<int>(prism.rim.size());
    if (rim == 6 && prism.corners.size() == 6) {
        mesh.triangles.push_back({0, 2, 4});
        for (int k = 0; k < rim; k += 2) {
            mesh.triangles.push_back({k, k + 1, (k + 2) % rim});
        }
    } else {
        // A point along an edge is in line with two corners, and would make a triangle of no area.
        add_vertex(prism.middle);
        for (int k = 0; k < rim; ++k) {
            mesh.triangles.push_back({rim, k, (k + 1) % rim});
        }
    }

    for (const Wall& wall : prism.walls) {
        const int first = static_cast<int>(mesh.vertices.size());
        mesh.normals.push_back(prism.outward(wall.edge));
        std::ranges::for_each(wall.points, add_vertex);
        wall.for_each_triangle([&](int a, int b, int c) {
            mesh.triangles.push_back({first + a, first + b, first + c});
        });
    }
    return mesh;
}

Colour PrismMesh::colour(Cell cell) const {
    const Palette& palette = surface_.palette();
    return palette.shows_terrain() ? surface_.planet().colour(cell) : palette.texel(cell).colour;
}

void stream_mesh(const PrismMesh& mesh, ProgressSlice slice, const std::function<Cell()>& next_cell,
                 const std::function<void(MeshPiece&)>& encode,
                 const std::function<void(const MeshPiece&)>& write) {
    const std::size_t cells = mesh.grid().size();
    // Pieces leave in the order that they enter, so a ring of them can be used again and again.
    std::vector<MeshPiece> ring(2 *
                                static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()));
    std::size_t begun = 0;
    MeshCounts counted;

    const auto choose = [&](tbb::flow_control& flow) -> MeshPiece* {
        if (begun == cells) {
            flow.stop();
            return nullptr;
        }
        MeshPiece& piece = ring[begun / cells_per_piece % ring.size()];
        piece.meshes.resize(std::min(cells_per_piece, cells - begun));
        for (CellMesh& part : piece.meshes) {
            part.cell = next_cell();
        }
        begun += piece.meshes.size();
        return &piece;
    };
    const auto build = [&](MeshPiece* piece) {
        for (CellMesh& part : piece->meshes) {
            part = mesh.mesh_of(part.cell);
        }
        return piece;
    };
    const auto number = [&](MeshPiece* piece) {
        piece->before = counted;
        for (const CellMesh& part : piece->meshes) {
            counted.add(part);
        }
        return piece;
    };
    const auto fill = [&](MeshPiece* piece) {
        piece->vertex_bytes.clear();
        piece->triangle_bytes.clear();
        encode(*piece);
        return piece;
    };
    const auto finish = [&](MeshPiece* piece) {
        write(*piece);
        const std::size_t done = piece->before.cells + piece->meshes.size();
        slice.progress.report(
            slice.part(0, static_cast<float>(done) / static_cast<float>(cells)).to);
    };
    constexpr auto in_order = tbb::filter_mode::serial_in_order;
    constexpr auto parallel = tbb::filter_mode::parallel;
    tbb::parallel_pipeline(ring.size(),
                           tbb::make_filter<void, MeshPiece*>(in_order, choose) &
                               tbb::make_filter<MeshPiece*, MeshPiece*>(parallel, build) &
                               tbb::make_filter<MeshPiece*, MeshPiece*>(in_order, number) &
                               tbb::make_filter<MeshPiece*, MeshPiece*>(parallel, fill) &
                               tbb::make_filter<MeshPiece*, void>(in_order, finish));
}

} // namespace hexplanet
