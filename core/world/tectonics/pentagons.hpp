// Keeps the twelve pentagons out of play. The world is turned until they lie where they would pass
// unnoticed, and only what is then still lacking is added.
#pragma once

#include "world/tectonics/survey.hpp"
#include "world/tectonics/volcanoes.hpp"

namespace hexplanet {

/// From the globe's axes to those of the survey's land.
glm::mat3 turn_to_hide_pentagons(const Survey& survey, Pentagons pentagons, std::string_view seed);

/// An arm of the sea, along the line between two places.
struct Gulf {
    glm::vec3 head{};
    glm::vec3 mouth{};
    float width_rad = 0;
};

/// One for each pentagon, which leads to the ocean unless that would take too much of its water.
std::vector<Gulf> gulfs_over_pentagons(const Survey& survey, const glm::mat3& turn, double ocean,
                                       std::string_view seed);

std::vector<VolcanoChain> volcanoes_on_pentagons(const Plates& plates, const glm::mat3& turn,
                                                 std::string_view seed);

/// On a grid that `turn` takes to the globe's axes.
std::vector<Cell> cells_under_pentagons(const Grid& grid, const glm::mat3& turn = glm::mat3(1));

/// Makes sure of it on the finished heights: each pentagon and its neighbours are sea, or each is a
/// peak of at least 3200 m.
void cover_pentagons(const Grid& grid, CellArray<std::int16_t>& elevation_m, Pentagons pentagons);

} // namespace hexplanet
