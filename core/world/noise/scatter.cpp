#include "world/noise/scatter.hpp"

#include <glm/geometric.hpp>
#include <xxhash.h>

#include <algorithm>
#include <random>

namespace hexplanet {
namespace {

std::mt19937_64 engine(std::string_view seed, std::string_view name) {
    return std::mt19937_64(XXH64(seed.data(), seed.size(), XXH64(name.data(), name.size(), 0)));
}

// The standard fixes what its engines give, but not its distributions.
glm::vec3 random_direction(std::mt19937_64& random) {
    while (true) {
        const std::uint64_t bits = random();
        const auto axis = [&](int shift) {
            return static_cast<float>((bits >> shift) & 0xffffU) / 32768 - 1;
        };
        const glm::vec3 point{axis(0), axis(16), axis(32)};
        const float length = glm::length(point);
        if (length > 0.1F && length < 1) {
            return point / length;
        }
    }
}

} // namespace

std::vector<glm::vec3> scatter(std::string_view seed, std::string_view name, int count,
                               int candidates) {
    std::mt19937_64 random = engine(seed, name);
    std::vector<glm::vec3> points;
    while (std::ssize(points) < count) {
        glm::vec3 loneliest{};
        float least_closeness = 2;
        for (int i = 0; i < candidates; ++i) {
            const glm::vec3 candidate = random_direction(random);
            float closeness = -1;
            for (const glm::vec3& point : points) {
                closeness = std::max(closeness, glm::dot(point, candidate));
            }
            if (closeness < least_closeness) {
                least_closeness = closeness;
                loneliest = candidate;
            }
        }
        points.push_back(loneliest);
    }
    return points;
}

std::vector<glm::mat3> random_turns(std::string_view seed, std::string_view name, int count) {
    std::mt19937_64 random = engine(seed, name);
    std::vector<glm::mat3> turns(count);
    for (glm::mat3& turn : turns) {
        turn[1] = glm::normalize(glm::vec3{0, 1, 0} + 0.61F * random_direction(random));
        turn[2] = glm::normalize(glm::cross(random_direction(random), turn[1]));
        turn[0] = glm::cross(turn[1], turn[2]);
    }
    return turns;
}

} // namespace hexplanet
