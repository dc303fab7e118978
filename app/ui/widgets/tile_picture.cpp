#include "ui/widgets/tile_picture.hpp"

#include "mesh/patches/prop_model.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>
#include <limits>

namespace hexplanet {
namespace {

constexpr int side_px = tile_picture_px;

/// In cell widths, with +Z up and the eye towards −Y.
using Triangle = std::array<glm::vec3, 3>;

/// The pixel, and how near it is to the eye.
glm::vec3 project(glm::vec3 point) {
    constexpr float sine = 0.64F; // Of the eye's height above the ground, 40°.
    constexpr float cosine = 0.77F;
    constexpr float px_per_width = 0.86F * side_px;
    return {0.5F * side_px + px_per_width * point.x,
            0.58F * side_px - px_per_width * (sine * point.y + cosine * point.z),
            sine * point.z - cosine * point.y};
}

float light_on(glm::vec3 normal) {
    constexpr glm::vec3 sun{-0.5, -0.45, 0.74};
    return 0.6F + 0.55F * std::max(0.F, dot(normal, sun));
}

class Canvas {
public:
    /// Clear pixels have this colour, so that scaling leaves no dark fringe.
    explicit Canvas(Colour clear) {
        for (int k = 0; k < side_px * side_px; ++k) {
            rgba.insert(rgba.end(), {clear.r, clear.g, clear.b, 0});
        }
    }

    /// `colour_at` takes a point of the triangle, and gives a colour from 0 to 255.
    void fill(const Triangle& corners, const std::function<glm::vec3(glm::vec3)>& colour_at) {
        const glm::mat3 seen(project(corners[0]), project(corners[1]), project(corners[2]));
        const glm::mat3 weights_of =
            inverse(glm::mat3(glm::vec3(glm::vec2(seen[0]), 1), glm::vec3(glm::vec2(seen[1]), 1),
                              glm::vec3(glm::vec2(seen[2]), 1)));
        const glm::ivec2 least = max(glm::ivec2(min(seen[0], min(seen[1], seen[2]))), 0);
        const glm::ivec2 most = min(glm::ivec2(max(seen[0], max(seen[1], seen[2]))), side_px - 1);
        for (int y = least.y; y <= most.y; ++y) {
            for (int x = least.x; x <= most.x; ++x) {
                const glm::vec3 weights = weights_of * glm::vec3(x + 0.5, y + 0.5, 1);
                const int pixel = y * side_px + x;
                if (all(greaterThan(weights, glm::vec3(-1e-4F))) &&
                    (seen * weights).z > nearness_[pixel]) {
                    nearness_[pixel] = (seen * weights).z;
                    put(pixel, colour_at(glm::mat3(corners[0], corners[1], corners[2]) * weights));
                }
            }
        }
    }

    std::vector<std::uint8_t> rgba;

private:
    void put(int pixel, glm::vec3 colour) {
        for (int part = 0; part < 4; ++part) {
            rgba[4 * pixel + part] =
                static_cast<std::uint8_t>(std::min(255.F, glm::vec4(colour + 0.5F, 255)[part]));
        }
    }

    std::vector<float> nearness_ =
        std::vector(std::size_t{side_px} * side_px, std::numeric_limits<float>::lowest());
};

glm::vec3 own_colour(const Tile& tile) {
    return {tile.colour.r, tile.colour.g, tile.colour.b};
}

glm::vec3 top_colour(const Tile& tile, glm::vec3 point) {
    if (!tile.texture) {
        return own_colour(tile);
    }
    constexpr int side = TileTexture::side_px;
    const glm::ivec2 at = clamp(
        glm::ivec2((0.5F + 0.866F * glm::vec2(point.x, -point.y)) * float{side}), 0, side - 1);
    const std::uint8_t* texel = &tile.texture->rgba[std::size_t{4} * (at.y * side + at.x)];
    return mix(own_colour(tile), glm::vec3(texel[0], texel[1], texel[2]), texel[3] / 255.F);
}

void draw_prism(Canvas& canvas, const Tile& tile) {
    constexpr glm::vec3 down{0, 0, -0.14};
    const auto corner = [](int k) {
        const float angle = glm::pi<float>() * static_cast<float>(k) / 3;
        return glm::vec3(std::cos(angle), std::sin(angle), 0) / glm::root_three<float>();
    };
    for (int k = 0; k < 6; ++k) {
        const glm::vec3 a = corner(k);
        const glm::vec3 b = corner(k + 1);
        const auto wall = [&](glm::vec3) { return 0.8F * light_on(a + b) * own_colour(tile); };
        canvas.fill({glm::vec3(0), a, b}, [&](glm::vec3 point) { return top_colour(tile, point); });
        canvas.fill({a, b, b + down}, wall);
        canvas.fill({a, a + down, b + down}, wall);
    }
}

void draw_prop(Canvas& canvas, const Tile& tile) {
    const std::vector<PropVertex> model = prop_model(tile.prop, true);
    for (std::size_t k = 0; k < model.size(); k += 3) {
        const auto& [position, normal, paint] = model[k];
        const glm::vec3 colour =
            light_on(normal) * mix(255.F * glm::vec3(paint), own_colour(tile), paint.a);
        if (normal != glm::vec3(0)) {
            canvas.fill({position, model[k + 1].position, model[k + 2].position},
                        [&](glm::vec3) { return colour; });
        }
    }
}

} // namespace

std::vector<std::uint8_t> tile_picture(const Tile& tile) {
    Canvas canvas(tile.colour);
    draw_prism(canvas, tile);
    draw_prop(canvas, tile);
    return std::move(canvas.rgba);
}

} // namespace hexplanet
