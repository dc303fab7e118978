#include "mesh/views/map_view.hpp"

#include "mesh/views/projection.hpp"

#include <numbers>

namespace hexplanet {
namespace {

constexpr double pi = std::numbers::pi;
/// Half a square, and a margin for the overlap at its borders.
constexpr double square_reach_rad = pi / 5 + 0.05;

/// A square spans 36° to either side of this. Its vertices' longitudes do not wrap.
double middle_lon_rad(int square) {
    return glm::radians(36. * (square + 1));
}

} // namespace

MeshPoint MapView::mesh_point(const glm::dvec3& direction, int square) const {
    const LatLon place = to_lat_lon(direction);
    const double middle_rad = middle_lon_rad(square);
    const double lon_rad =
        middle_rad + std::remainder(glm::radians(place.lon) - middle_rad, 2 * pi);
    const auto [y, scale] = parallel_at(scene_.style.projection, glm::radians(place.lat));
    return {direction, {lon_rad, y, scale}, std::abs(place.lat) > 90 - 1e-9};
}

double MapView::edge_error(const MeshPoint& a, const MeshPoint& b, const MeshPoint& middle) const {
    const glm::dvec3 astray = abs(middle.base - 0.5 * (a.base + b.base));
    // The worst over all meridians. Near a pole everything is stretched, so more is forgiven.
    const double bend = astray.y + pi * astray.z;
    if (a.is_pole || b.is_pole) {
        return bend;
    }
    const glm::dvec3 across = abs(a.base - b.base);
    const double cos_lat = std::hypot(middle.direction.x, middle.direction.z);
    return bend + astray.x * middle.base.z * std::min(1., 8 * cos_lat) + across.x * across.z / 4;
}

bool MapView::needs_cell_edges(const Patch& patch, int fineness) const {
    // Near a pole the least error is stretched into a zigzag.
    const auto [axis, spread_rad] = patch.cone(grid());
    return fineness >= 5 && std::acos(std::abs(axis.y)) - spread_rad < glm::radians(15.);
}

double MapView::from_meridian_rad(double lon_rad) const {
    return std::remainder(lon_rad - glm::radians(scene_.style.meridian_deg), 2 * pi);
}

std::vector<SquarePlacement> MapView::placements(int square) const {
    const double middle_rad = from_meridian_rad(middle_lon_rad(square));
    SquarePlacement placement{.is_projected = true};
    placement.from_lattice[2] = {0, 0, 1};
    placement.lon_shift_rad = middle_rad - middle_lon_rad(square);
    std::vector<SquarePlacement> all{placement};
    if (std::abs(middle_rad) + square_reach_rad > pi) {
        all.emplace_back(placement).lon_shift_rad -= std::copysign(2 * pi, middle_rad);
    }
    return all;
}

glm::dvec3 MapView::place(const PatchVertex& vertex, int /*square*/) const {
    return {from_meridian_rad(vertex.base.x) * vertex.base.z, vertex.base.y, 1};
}

std::optional<Sighting> MapView::sight(const Patch& patch) const {
    const auto [axis, spread_rad] = patch.cone(grid());
    const LatLon middle = to_lat_lon(axis);
    const double lat_rad = glm::radians(middle.lat);
    const auto parallel = [&](double rad) {
        return parallel_at(scene_.style.projection, std::clamp(rad, -pi / 2, pi / 2));
    };
    const Parallel south = parallel(lat_rad - spread_rad);
    const Parallel north = parallel(lat_rad + spread_rad);
    const double least_scale = std::min(south.scale, north.scale);
    const double most_scale = parallel(std::max(0., std::abs(lat_rad) - spread_rad)).scale;

    const double square_rad = middle_lon_rad(patch.square);
    const double aside_rad = std::remainder(glm::radians(middle.lon) - square_rad, 2 * pi);
    const double reach_rad = std::abs(lat_rad) + spread_rad < pi / 2
                                 ? std::asin(std::sin(spread_rad) / std::cos(lat_rad))
                                 : pi;
    const double altitude = lens_.eye().z - 1;
    const glm::dvec2 seen =
        glm::dvec2(scene_.size.width, scene_.size.height) * (0.5 * altitude / lens_.focal_px());
    for (const SquarePlacement& placement : placements(patch.square)) {
        const double shifted_rad = square_rad + placement.lon_shift_rad;
        const double west = shifted_rad + std::max(aside_rad - reach_rad, -square_reach_rad);
        const double east = shifted_rad + std::min(aside_rad + reach_rad, square_reach_rad);
        const glm::dvec2 low(west * (west < 0 ? most_scale : least_scale), south.y);
        const glm::dvec2 high(east * (east > 0 ? most_scale : least_scale), north.y);
        const glm::dvec2 gap = abs(0.5 * (low + high) - scene_.camera.shift) - 0.5 * (high - low);
        if (west < pi && east > -pi && gap.x < seen.x && gap.y < seen.y) {
            return Sighting{{{0.5 * (low + high), 1}, 0.5 * distance(low, high)}, altitude};
        }
    }
    return std::nullopt;
}

glm::dvec2 MapView::half_extent() const {
    return {pi * parallel_at(scene_.style.projection, 0).scale,
            parallel_at(scene_.style.projection, pi / 2).y};
}

Spot MapView::spot(const glm::dvec3& direction) const {
    const LatLon place = to_lat_lon(direction);
    const Parallel parallel = parallel_at(scene_.style.projection, glm::radians(place.lat));
    return {{from_meridian_rad(glm::radians(place.lon)) * parallel.scale, parallel.y, 1},
            {0, 0, 1}};
}

std::optional<Cell> MapView::cell_on_plane(glm::dvec2 point) const {
    const std::optional<double> lat_rad = latitude_rad_at(scene_.style.projection, point.y);
    if (!lat_rad) {
        return std::nullopt;
    }
    const double lon_rad = point.x / parallel_at(scene_.style.projection, *lat_rad).scale;
    if (std::abs(lon_rad) > pi) {
        return std::nullopt;
    }
    return grid().cell_at(LatLon{std::clamp(glm::degrees(*lat_rad), -90., 90.),
                                 glm::degrees(lon_rad) + scene_.style.meridian_deg});
}

bool MapView::is_cut_between(glm::dvec2 from_pixel, const CellOnScreen& to,
                             std::size_t /*steps*/) const {
    // Near a pole one step is stretched over much of the map, so only a longer leap tells.
    constexpr double leap_radii = 1.7;
    return distance(from_pixel, to.pixel) > leap_radii / grid().cell_width_rad() * to.width_px;
}

} // namespace hexplanet
