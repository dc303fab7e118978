#include "world/tectonics/homelands.hpp"

#include "world/noise/scatter.hpp"

#include <fmt/core.h>
#include <glm/geometric.hpp>

#include <cmath>

namespace hexplanet {

Homelands::Homelands(std::string_view seed, int count, int attempt)
    : spacing_(std::min(3.6F / std::sqrt(static_cast<float>(count)), 1.9F)),
      freedom_(1.3F * static_cast<float>(attempts - 1 - attempt) / attempts) {
    const std::string name = fmt::format("homelands {}", attempt);
    const std::vector<glm::vec3> lots = scatter(seed, name + " sizes", count);
    for (glm::vec3 centre : scatter(seed, name, count, 4 + 2 * attempt)) {
        // Land under polar ice is land wasted.
        centre = glm::normalize(centre * glm::vec3{1, count <= 6 ? 0.4F : 0.8F, 1});
        all_.push_back({centre, 0.05F * freedom_ * spacing_ * spacing_ * lots[all_.size()].x});
    }
}

void Homelands::share_out(std::span<const float> ground, std::span<const float> homeland,
                          float shore) {
    const auto dry_count = [&](std::span<const float> some) {
        return std::ranges::count_if(some, [&](float level) { return level > shore; });
    };
    std::vector<std::vector<float>> own(all_.size());
    for (std::size_t i = 0; i < ground.size(); ++i) {
        own[static_cast<std::size_t>(homeland[i])].push_back(ground[i]);
    }
    const auto all_dry = dry_count(ground);
    for (std::size_t k = 0; k < all_.size(); ++k) {
        if (own[k].empty()) {
            continue;
        }
        const auto fair = all_dry * std::ssize(own[k]) / std::ssize(ground);
        const auto coast =
            own[k].begin() + std::min((dry_count(own[k]) + 2 * fair) / 3, std::ssize(own[k]) - 1);
        std::ranges::nth_element(own[k], coast, std::greater{});
        all_[k].lift += shore - *coast;
    }
}

bool Homelands::are_met_by(const Survey& survey) const {
    constexpr int low_plain = 900;
    constexpr int shallows = -900;
    return std::ranges::all_of(std::array{low_plain, shallows}, [&](int sea_level) {
        std::vector<std::vector<Cell>> masses = survey.areas_above(sea_level);
        std::size_t land = 0;
        for (const std::vector<Cell>& mass : masses) {
            land += mass.size();
        }
        const std::size_t count = all_.size();
        masses.resize(count + 1);
        const std::size_t least_continent = masses[count - 1].size();
        const std::size_t greatest_island = masses[count].size();
        return 20 * least_continent * count >= 9 * land && 80 * greatest_island <= land &&
               5 * greatest_island <= least_continent;
    });
}

} // namespace hexplanet
