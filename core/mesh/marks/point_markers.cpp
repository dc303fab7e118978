#include "mesh/marks/point_markers.hpp"

#include "mesh/patches/patch_choice.hpp"
#include "mesh/views/sheet_view.hpp"

#include <glm/gtc/bitfield.hpp>
#include <tbb/parallel_for.h>
#include <tbb/parallel_sort.h>

namespace hexplanet {
namespace {

constexpr int finest_rank = std::bit_width(unsigned{Grid::max_n}) - 1;
/// So many rows are weighed at any distance.
constexpr std::uint32_t leading_rows = 2000;
constexpr std::size_t max_labels = 250;

/// Which parts of the picture are taken, in blocks of a few pixels.
class Room {
public:
    Room(SizePx size, double block_px)
        : block_px_(block_px), blocks_(glm::dvec2(size.width, size.height) / block_px),
          taken_(static_cast<std::size_t>(blocks_.x) * blocks_.y) {}

    /// Returns false, and takes nothing, unless all of the rectangle is in the picture and free.
    bool take(glm::dvec2 corner, glm::dvec2 size) {
        const glm::ivec2 first = floor(corner / block_px_);
        const glm::ivec2 end = ceil((corner + size) / block_px_);
        if (first != max(first, 0) || end != min(end, blocks_)) {
            return false;
        }
        const auto row = [&](int y) {
            return std::span(&taken_[y * blocks_.x + first.x], end.x - first.x);
        };
        for (int y = first.y; y < end.y; ++y) {
            if (std::ranges::count(row(y), 1) > 0) {
                return false;
            }
        }
        for (int y = first.y; y < end.y; ++y) {
            std::ranges::fill(row(y), 1);
        }
        return true;
    }

private:
    double block_px_;
    glm::ivec2 blocks_;
    std::vector<std::uint8_t> taken_;
};

/// Holds all that can be seen.
Cone cone_of(const Grid& grid, std::span<const ChosenPatch> patches) {
    Cone all{patches.front().patch.cone(grid).axis};
    for (const ChosenPatch& chosen : patches) {
        const Cone cone = chosen.patch.cone(grid);
        all.spread_rad =
            std::max(all.spread_rad, angle_between(all.axis, cone.axis) + cone.spread_rad);
    }
    return all;
}

} // namespace

PointMarkers::PointMarkers(const PointTable& table) : table_(table), entries_(table.points.size()) {
    // In Morton order, a point is the first of its block down from where it parts from the last.
    const Grid finest(Grid::max_n);
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order(entries_.size());
    tbb::parallel_for(std::uint32_t{0}, static_cast<std::uint32_t>(order.size()),
                      [&](std::uint32_t row) {
                          const glm::dvec3 direction = to_direction(table.points[row].place);
                          const Node node = home_node(finest, finest.cell_at(direction));
                          const glm::u16vec2 at = min(glm::ivec2(node.i, node.j), finest.n() - 1);
                          order[row] = {std::uint64_t{1U * node.square} << 2 * finest_rank |
                                            glm::bitfieldInterleave(at),
                                        row};
                          entries_[row] = {direction, row, 0};
                      });
    tbb::parallel_sort(order);
    for (std::size_t k = 1; k < order.size(); ++k) {
        const auto [code, row] = order[k];
        const int parting = (static_cast<int>(std::bit_width(code ^ order[k - 1].first)) + 1) / 2;
        entries_[row].rank = row < leading_rows ? 0 : std::max(finest_rank + 1 - parting, 0);
    }
    std::ranges::stable_sort(entries_, {}, &Entry::rank);
}

std::vector<Marker> PointMarkers::candidates(const Scene& scene, double dot_px) const {
    const std::vector<ChosenPatch> patches = choose_patches(scene);
    if (patches.empty()) {
        return {};
    }
    const Grid& grid = scene.surface->grid();
    const double last_rank = std::log2(patches.front().cell_px * grid.n() / dot_px);
    const Cone seen = cone_of(grid, patches);
    const double least_cosine = std::cos(std::min(seen.spread_rad, glm::pi<double>())) - 1e-6;
    const std::unique_ptr<View> view = make_view(scene);
    const glm::dvec2 size(scene.size.width, scene.size.height);

    std::vector<Marker> markers;
    for (const Entry& entry : entries_) {
        if (entry.rank > std::max(last_rank, 0.)) {
            break;
        }
        if (dot(glm::dvec3(entry.direction), seen.axis) >= least_cosine) {
            const Point& point = table_.points[entry.row];
            const auto place = view->on_screen(view->spot(to_direction(point.place)));
            if (place && place->facing > 0.1 && place->pixel == clamp(place->pixel, {0, 0}, size)) {
                markers.push_back({&point, place->pixel, std::nullopt});
            }
        }
    }
    return markers;
}

std::vector<Marker> PointMarkers::place(const Scene& scene, const MarkerSizes& sizes) const {
    const glm::dvec2 dot(sizes.dot_px);
    const double block_px = sizes.dot_px / 4;
    Room room(scene.size, block_px);
    std::vector<Marker> placed;
    const auto add_dots = [&](std::span<const Marker> markers) {
        for (const Marker& marker : markers) {
            if (room.take(marker.pixel - dot / 2., dot)) {
                placed.push_back(marker);
            }
        }
    };
    // The dots of a long table would leave no room for labels, so most of them come last.
    const std::vector<Marker> wanted = candidates(scene, sizes.dot_px);
    const std::size_t leading = std::min(wanted.size(), max_labels);
    add_dots(std::span(wanted).first(leading));
    for (Marker& marker : placed) {
        const glm::dvec2 label = sizes.label_px(marker.point->label);
        for (const glm::dvec2 side : {glm::dvec2(1, 0), {-1, 0}, {0, -1}, {0, 1}}) {
            const glm::dvec2 corner =
                marker.pixel + side * ((dot + label) / 2. + block_px) - label / 2.;
            if (!marker.point->label.empty() && !marker.label_corner && room.take(corner, label)) {
                marker.label_corner = corner;
            }
        }
    }
    add_dots(std::span(wanted).subspan(leading));
    return placed;
}

std::vector<std::size_t> points_in(const PointTable& table, const Grid& grid, Cell cell) {
    const double lat = grid.lat_lon(cell).lat;
    const double reach_deg = glm::degrees(grid.cell_width_rad());
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < table.points.size(); ++row) {
        const LatLon place = table.points[row].place;
        if (std::abs(place.lat - lat) < reach_deg && grid.cell_at(place) == cell) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace hexplanet
