#include "mesh/patches/prop_model.hpp"

#include <glm/gtc/constants.hpp>

#include <span>

namespace hexplanet {
namespace {

constexpr glm::vec4 bark{0.42, 0.31, 0.22, 0};
constexpr glm::vec4 leaves{0.25, 0.52, 0.18, 0.3};
constexpr glm::vec4 needles{0.12, 0.35, 0.24, 0.15};
constexpr glm::vec4 fronds{0.30, 0.60, 0.22, 0.1};
constexpr glm::vec4 stone{0.5, 0.49, 0.52, 0.6};
constexpr glm::vec4 snow{0.97, 0.98, 1, 0.12};
constexpr glm::vec4 dead_wood{0.19, 0.16, 0.19, 0};

/// Where the trees of a clump stand, and how large they are.
constexpr glm::vec3 clump[] = {{0.2, 0.05, 1}, {-0.14, 0.18, 0.85}, {-0.08, -0.21, 0.92}};

struct Ring {
    float height;
    float radius;
};

class Modeller {
public:
    explicit Modeller(bool detailed) : detailed_(detailed) {}

    std::vector<PropVertex> model(Prop prop) && {
        if (prop == Prop::peak) {
            peak({0.03, 0.02, 1});
            peak({-0.2, -0.13, 0.55});
        } else if (prop == Prop::wall) {
            turn(6, {0.36, 0.3, 0.31, 0}, {{0, 0.45}, {0.26, 0.41}});
            turn(6, {0.62, 0.27, 0.22, 0}, {{0.26, 0.41}, {0.36, 0}});
        } else if (prop != Prop::none) {
            const bool is_sparse = prop == Prop::cactus || prop == Prop::rock;
            for (const glm::vec3& place : std::span(clump).first(is_sparse ? 2 : 3)) {
                stand_at(place);
                one(prop);
            }
        }
        for (std::size_t k = 0, count = vertices_.size(); detailed_ && k < count; ++k) {
            vertices_.push_back({vertices_[k].position, glm::vec3(0), {0, 0, 0, 1}});
        }
        return std::move(vertices_);
    }

private:
    void stand_at(const glm::vec3& place) {
        foot_ = {place.x, place.y, 0};
        scale_ = place.z;
    }

    void one(Prop prop) {
        switch (prop) {
        case Prop::tree:
            if (!detailed_) {
                return turn(4, leaves, {{0.05, 0.2}, {0.3, 0}});
            }
            turn(3, bark, {{0, 0.03}, {0.12, 0.025}});
            return turn(5, leaves, {{0.07, 0}, {0.16, 0.165}, {0.29, 0.12}, {0.36, 0}});
        case Prop::pine:
            if (!detailed_) {
                return turn(4, needles, {{0, 0.17}, {0.42, 0}});
            }
            turn(3, bark, {{0, 0.025}, {0.08, 0.025}});
            turn(5, needles, {{0.06, 0.15}, {0.32, 0}});
            return turn(5, needles, {{0.21, 0.105}, {0.47, 0}});
        case Prop::palm:
            turn(3, bark, {{0, 0.022}, {0.33, 0.014}});
            return turn(detailed_ ? 10 : 6, fronds, {{0.27, 0.2}, {0.36, 0}}, 0.3F);
        case Prop::cactus:
            turn(4, fronds, {{0, 0.04}, {0.26, 0.04}, {0.3, 0}});
            return branches(fronds, 0.028F);
        case Prop::dead_tree:
            turn(3, dead_wood, {{0, 0.045}, {0.42, 0}});
            return branches(dead_wood, 0.02F);
        case Prop::grave:
            return turn(4, {0.7, 0.7, 0.74, 0.1}, {{0, 0.075}, {0.15, 0.07}, {0.19, 0}}, 0.6F);
        default:
            return turn(detailed_ ? 6 : 4, stone, {{0, 0.13}, {0.09, 0.09}, {0.12, 0}}, 0.75F);
        }
    }

    void peak(const glm::vec3& place) {
        const bool is_main = place.z == 1;
        stand_at(place);
        if (is_main) {
            turn(detailed_ ? 8 : 5, stone, {{0, 0.42}, {0.3, 0.16}}, 0.82F);
            turn(detailed_ ? 8 : 5, snow, {{0.3, 0.16}, {0.5, 0}}, 0.82F);
        } else if (detailed_) {
            turn(6, stone, {{0, 0.4}, {0.5, 0}}, 0.82F);
        }
    }

    void branches(const glm::vec4& colour, float radius) {
        for (int side = -1; detailed_ && side <= 1; side += 2) {
            const float start = side < 0 ? 0.09F : 0.14F;
            lean_ = {0.9F * static_cast<float>(side), start};
            turn(3, colour, {{start, radius}, {start + 0.11F, radius}, {start + 0.14F, 0}});
        }
        lean_ = {};
    }

    /// A solid turned about the vertical. Every other side is drawn in to `waist` of the radius.
    void turn(int sides, const glm::vec4& colour, std::initializer_list<Ring> rings,
              float waist = 1) {
        const auto point = [&](const Ring& ring, int side) {
            const float angle =
                glm::two_pi<float>() * static_cast<float>(side) / sides + 9 * foot_.x;
            const float radius = ring.radius * (side % sides % 2 == 1 ? waist : 1);
            return foot_ +
                   scale_ * glm::vec3(radius * std::cos(angle) + lean_.x * (ring.height - lean_.y),
                                      radius * std::sin(angle), ring.height);
        };
        for (const Ring* low = rings.begin(); low + 1 != rings.end(); ++low) {
            for (int side = 0; side < sides; ++side) {
                if (low[0].radius > 0) {
                    triangle(point(low[0], side), point(low[0], side + 1), point(low[1], side + 1),
                             colour);
                }
                if (low[1].radius > 0) {
                    triangle(point(low[0], side), point(low[1], side + 1), point(low[1], side),
                             colour);
                }
            }
        }
    }

    void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, const glm::vec4& colour) {
        const glm::vec3 normal = normalize(cross(b - a, c - a));
        vertices_.insert(vertices_.end(),
                         {{a, normal, colour}, {b, normal, colour}, {c, normal, colour}});
    }

    bool detailed_;
    glm::vec3 foot_{0};
    float scale_ = 1;
    /// The sideways shift for each unit of height, and the height at which it starts.
    glm::vec2 lean_{0};
    std::vector<PropVertex> vertices_;
};

} // namespace

std::vector<PropVertex> prop_model(Prop prop, bool detailed) {
    return Modeller(detailed).model(prop);
}

} // namespace hexplanet
