#include "world/erosion/inland_seas.hpp"

namespace hexplanet {
namespace {

/// A little larger than the Black Sea.
constexpr std::size_t cells_per_largest = 900;

/// About 60 m.
constexpr std::int16_t silted_root_height = 2000;

enum class Water : std::uint8_t { unknown, enclosed, open };

} // namespace

void silt_up_inland_seas(Land& land, std::span<const Cell> spared) {
    const Grid& grid = land.grid;
    CellArray<Water> water{std::vector<Water>(grid.size())};
    for (const Cell cell : spared) {
        water[cell] = Water::open;
    }
    std::vector<Cell> sea;
    for (Cell first{1}; first.id < grid.size(); ++first.id) {
        // The first cell of any sea follows land, so no search need start out in the ocean.
        if (land.root_height[first] > 0 || land.root_height[Cell{first.id - 1}] <= 0 ||
            water[first] != Water::unknown) {
            continue;
        }
        sea = {first};
        water[first] = Water::enclosed;
        bool is_open = false;
        for (std::size_t k = 0; k < sea.size() && !is_open; ++k) {
            for (const Cell next : grid.neighbours(sea[k])) {
                if (land.root_height[next] <= 0 && water[next] == Water::unknown) {
                    water[next] = Water::enclosed;
                    sea.push_back(next);
                }
                is_open |=
                    water[next] == Water::open || sea.size() * cells_per_largest > grid.size();
            }
        }
        for (const Cell cell : sea) {
            if (is_open) {
                water[cell] = Water::open;
            } else {
                const auto sinking =
                    static_cast<std::uint8_t>(std::min(20 - land.root_height[cell] / 60, 90));
                land.rock[cell] = {.relief = 4, .sinking = sinking};
                land.root_height[cell] = silted_root_height;
            }
        }
    }
}

} // namespace hexplanet
