#include "world/climate/districts.hpp"

#include <glm/geometric.hpp>

namespace hexplanet {
namespace {

constexpr int rows = ClimateMap::rows;
constexpr int columns = ClimateMap::columns;

/// No place is more than 7.3° from a centre of this grid.
constexpr int districts_n = 6;
constexpr double own_deg = 8.5;
constexpr double surroundings_deg = 22.5;

District district_at(const glm::dvec3& centre, const std::vector<glm::dvec3>& middles) {
    const double own_cosine = to_direction({own_deg, 0}).x;
    const double surroundings_cosine = to_direction({surroundings_deg, 0}).x;
    District district;
    for (int row = 0; row < rows; ++row) {
        const auto cosine = [&](int column) {
            return glm::dot(centre, middles[row * columns + column]);
        };
        District::Strip strip{row};
        bool was_inside = cosine(columns - 1) > surroundings_cosine;
        for (int column = 0; column < columns; ++column) {
            const double nearness = cosine(column);
            const bool is_inside = nearness > surroundings_cosine;
            strip.first_column = is_inside && !was_inside ? column : strip.first_column;
            strip.count += is_inside ? 1 : 0;
            was_inside = is_inside;
            if (nearness > own_cosine) {
                district.own.push_back({row, column, static_cast<float>(nearness - own_cosine)});
            }
        }
        if (strip.count > 0) {
            district.surroundings.push_back(strip);
        }
    }
    return district;
}

std::vector<District> make_districts() {
    std::vector<glm::dvec3> middles;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            middles.push_back(to_direction(ClimateMap::place(row, column)));
        }
    }
    const Grid grid(districts_n);
    std::vector<District> all;
    ClimateMap sums;
    for (Cell cell; cell.id < grid.size(); ++cell.id) {
        for (const auto& [row, column, share] :
             all.emplace_back(district_at(grid.centre(cell), middles)).own) {
            sums(row, column) += share;
        }
    }
    for (District& district : all) {
        for (auto& [row, column, share] : district.own) {
            share /= sums(row, column);
        }
    }
    return all;
}

} // namespace

const std::vector<District>& districts() {
    static const std::vector<District> all = make_districts();
    return all;
}

} // namespace hexplanet
