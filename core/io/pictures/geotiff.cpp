#include "io/pictures/geotiff.hpp"

#include <glm/common.hpp>
#include <glm/vec2.hpp>

#include <algorithm>
#include <charconv>

namespace hexplanet {
namespace {

constexpr std::uint32_t pixel_scale_tag = 33550;
constexpr std::uint32_t tie_point_tag = 33922;
constexpr std::uint32_t transformation_tag = 34264;
constexpr std::uint32_t key_directory_tag = 34735;
constexpr std::uint32_t no_data_tag = 42113;

constexpr int model_type_key = 1024;
constexpr int projected = 1;
constexpr int raster_type_key = 1025;
constexpr int pixel_is_point = 2;

/// 0 if it is absent.
int geo_key(const TiffFile& file, int key) {
    const auto directory = file.list<std::uint16_t>(key_directory_tag, TIFF_SHORT);
    for (std::size_t k = 4; k + 3 < directory.size(); k += 4) {
        if (directory[k] == key && directory[k + 1] == 0) {
            return directory[k + 3];
        }
    }
    return 0;
}

/// From pixels to the map's own units.
struct Transform {
    glm::dvec2 corner;
    glm::dvec2 step;
    bool is_askew = false;
};

std::optional<Transform> transform_of(const TiffFile& file) {
    const auto scale = file.list<double>(pixel_scale_tag, TIFF_DOUBLE);
    const auto tie = file.list<double>(tie_point_tag, TIFF_DOUBLE);
    const auto matrix = file.list<double>(transformation_tag, TIFF_DOUBLE);
    Transform transform{};
    if (scale.size() >= 2 && tie.size() >= 6) {
        transform.step = {scale[0], -scale[1]};
        transform.corner = glm::dvec2(tie[3], tie[4]) - glm::dvec2(tie[0], tie[1]) * transform.step;
    } else if (matrix.size() == 16) {
        transform = {
            {matrix[3], matrix[7]}, {matrix[0], matrix[5]}, matrix[1] != 0 || matrix[4] != 0};
    } else {
        return std::nullopt;
    }
    if (geo_key(file, raster_type_key) == pixel_is_point) {
        transform.corner -= transform.step / 2.0;
    }
    return transform;
}

/// Nothing if they are not degrees.
std::optional<Bounds> bounds_of(const Transform& transform, glm::dvec2 size_px) {
    const glm::dvec2 far = transform.corner + size_px * transform.step;
    const glm::dvec2 low = glm::min(transform.corner, far);
    const glm::dvec2 high = glm::max(transform.corner, far);
    // Grids with samples on the poles and the date line reach half a pixel past them.
    const glm::dvec2 slack = 1.01 * glm::abs(transform.step);
    const double width = high.x - low.x;
    if (!(low.y >= -90 - slack.y && high.y <= 90 + slack.y && low.y < 90 && high.y > -90 &&
          high.y - low.y > 1e-6 && width > 1e-6 && width <= 360 + slack.x && low.x > -361 &&
          high.x < 361)) {
        return std::nullopt;
    }
    const auto latitude = [&](double lat) {
        return std::abs(lat) > 90 - slack.y / 10 ? std::copysign(90, lat) : lat;
    };
    Bounds bounds{low.x, latitude(low.y), high.x, latitude(high.y)};
    if (width > 360 - slack.x / 10) {
        // A multiple of a power of two, so that the width is exact.
        bounds.west = std::round(((low.x + high.x) / 2 - 180) * 65536) / 65536;
        bounds.east = bounds.west + 360;
    }
    return bounds;
}

} // namespace

Placement placement_of(const TiffFile& file, bool has_bounds) {
    Placement placement{std::clamp<int>(file.number<std::uint16_t>(TIFFTAG_ORIENTATION), 1, 8)};
    const std::optional<Transform> transform = transform_of(file);
    if (!transform) {
        return placement;
    }
    const glm::dvec2 size_px(file.number<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                             file.number<std::uint32_t>(TIFFTAG_IMAGELENGTH));
    constexpr int mirrorings[2][2] = {{1, 2}, {4, 3}};
    placement.orientation =
        mirrorings[transform->step.y > 0 ? 1 : 0][transform->step.x < 0 ? 1 : 0];
    if (geo_key(file, model_type_key) != projected && !transform->is_askew) {
        placement.bounds = bounds_of(*transform, size_px);
    }
    // Other planets' maps are often equirectangular, but in metres.
    const bool may_be_globe = !transform->is_askew && std::abs(size_px.x - 2 * size_px.y) <= 2 &&
                              std::abs(transform->corner.y + transform->step.y * size_px.y / 2) <=
                                  std::abs(transform->step.y);
    if (!placement.bounds && !has_bounds && !may_be_globe) {
        throw std::runtime_error("it is a projected map, not one in degrees; convert it, as with "
                                 "gdalwarp -t_srs EPSG:4326, or place it with --bounds");
    }
    return placement;
}

std::optional<double> no_data_value(const TiffFile& file) {
    const auto text = file.list<char>(no_data_tag, TIFF_ASCII);
    double value = 0;
    const bool is_number =
        std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
    return is_number ? std::optional(value) : std::nullopt;
}

} // namespace hexplanet
