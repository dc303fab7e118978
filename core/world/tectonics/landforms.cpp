#include "world/tectonics/landforms.hpp"

#include "world/noise/noise_field.hpp"
#include "world/noise/scatter.hpp"

#include <algorithm>

namespace hexplanet {
namespace {

/// The globe is surveyed as cells of this width show it.
constexpr float survey_detail_rad = 0.019F;

template <class Work>
void for_each_batch(const Grid& grid, Work work) {
    Progress unwatched;
    for_each_run(grid, PointBatch::capacity, {unwatched},
                 [&](CellRun run) { work(run, centres_of(grid, run)); });
}

/// The turn that brings most of a survey's land, and of its ranges, under other land.
glm::mat3 turn_to_fit(const Survey& survey, const Land& given, std::string_view seed) {
    constexpr std::size_t enough_places = 300;
    std::vector<glm::vec3> places;
    for (const glm::vec3& place : scatter(seed, "fitting places", 20 * enough_places)) {
        if (places.size() < enough_places &&
            given.root_height[given.grid.cell_at(glm::dvec3(place))] > 0) {
            places.push_back(glm::normalize(place));
        }
    }
    const int highland = root_of(1500);
    const auto fit = [&](const glm::mat3& turn) {
        int points = 0;
        for (const glm::vec3& place : places) {
            const int height = survey.root_height[survey.grid.cell_at(glm::dvec3(turn * place))];
            points += (height > 0 ? 2 : 0) + (height > highland ? 1 : 0);
        }
        return points;
    };
    const std::vector<glm::mat3> turns = random_turns(seed, "fitting", 200);
    std::vector<int> fits(turns.size());
    std::ranges::transform(turns, fits.begin(), fit);
    return turns[std::ranges::max_element(fits) - fits.begin()];
}

} // namespace

Landforms::Landforms(std::string_view seed, const Traits& traits)
    : continents_(seed, traits), geology_(seed, traits, continents_.plates) {
    const double ocean = traits.ocean.value_or(0);
    if (traits.continents == 0) {
        place_sea(ocean);
    }
    for (int attempt = 0; traits.continents > 0 && attempt < Homelands::attempts; ++attempt) {
        const Homelands& homelands =
            continents_.homelands.emplace(seed, traits.continents, attempt);
        place_sea(ocean);
        if (homelands.are_met_by(survey())) {
            break;
        }
    }
    if (traits.pentagons == Pentagons::any) {
        return;
    }
    const Survey unturned = survey();
    turn_ = turn_to_hide_pentagons(unturned, traits.pentagons, seed);
    if (traits.pentagons == Pentagons::sea) {
        continents_.gulfs = gulfs_over_pentagons(unturned, turn_, ocean, seed);
        place_sea(ocean);
    } else {
        geology_.volcanoes.resize(geology_.volcanoes.size() / 2);
        std::ranges::move(volcanoes_on_pentagons(continents_.plates, turn_, seed),
                          std::back_inserter(geology_.volcanoes));
    }
}

Landforms::Landforms(std::string_view seed, const Traits& traits, const Land& given)
    : Landforms(seed, traits) {
    turn_ = turn_to_fit(survey(), given, seed);
    geology_.capes = 0;
}

void Landforms::place_sea(double ocean) {
    const Grid grid = Survey().grid;
    std::vector<float> ground(grid.size() + max_lanes);
    std::vector<float> leeway = ground;
    std::vector<float> homeland = ground;
    for_each_batch(grid, [&](CellRun run, const PointBatch& points) {
        run_kernel<vectors_only>([&]<class L>(L) HEXPLANET_INLINE {
            for (std::size_t i = 0; i < points.count; i += L::count) {
                const Site<L> site(continents_, point_of<L>(points, i), survey_detail_rad);
                L::store(site.ground, &ground[run.first.id + i]);
                L::store(site.leeway, &leeway[run.first.id + i]);
                L::store(site.homeland, &homeland[run.first.id + i]);
            }
        });
    });
    std::size_t free = 0;
    for (std::size_t i = 0; i < grid.size(); ++i) {
        ground[free] = ground[i];
        homeland[free] = homeland[i];
        free += leeway[i] > 0 ? 1 : 0;
    }
    ground.resize(free);

    std::vector<float> ranked = ground;
    const auto dry = static_cast<std::size_t>((1 - ocean) * static_cast<double>(grid.size()));
    const auto coast = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(dry, free - 1));
    std::ranges::nth_element(ranked, coast, std::greater{});
    // Finer detail digs below the lowest ground, which must stay dry on a planet with no sea.
    continents_.shore = *coast - static_cast<float>(std::max(0.3 - 6 * ocean, 0.0));
    if (continents_.homelands && continents_.gulfs.empty()) {
        continents_.homelands->share_out(ground, homeland, continents_.shore);
    }
}

Survey Landforms::survey() const {
    Survey survey;
    for_each_batch(survey.grid, [&](CellRun run, const PointBatch& points) {
        const LandBatch batch = sample(points, glm::mat3(1), survey_detail_rad);
        std::copy_n(batch.root_height.begin(), run.count, &survey.root_height[run.first]);
    });
    return survey;
}

LandBatch Landforms::sample(const PointBatch& points, const glm::mat3& turn,
                            double cell_width_rad) const {
    return sample(points, turn, nullptr, cell_width_rad);
}

LandBatch Landforms::sample(const PointBatch& points, const PointBatch::Values& freeboard,
                            double cell_width_rad) const {
    return sample(points, glm::mat3(1), &freeboard, cell_width_rad);
}

PointBatch::Values Landforms::freeboard(const PointBatch& points, double cell_width_rad) const {
    PointBatch::Values out{};
    run_kernel<vectors_only>([&]<class L>(L) HEXPLANET_INLINE {
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const Site<L> site(continents_, point_of<L>(points, i).turned(turn_),
                               static_cast<float>(cell_width_rad));
            L::store(site.freeboard(continents_), &out[i]);
        }
    });
    return out;
}

LandBatch Landforms::sample(const PointBatch& points, const glm::mat3& turn,
                            const PointBatch::Values* freeboard, double cell_width_rad) const {
    const auto width = static_cast<float>(cell_width_rad);
    LandBatch out;
    run_kernel<vectors_only>([&]<class L>(L) HEXPLANET_INLINE {
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const auto on_globe = point_of<L>(points, i).turned(turn);
            const Site<L> site(continents_, on_globe.turned(turn_), width);
            const auto above_sea =
                freeboard != nullptr ? L::load(&(*freeboard)[i]) : site.freeboard(continents_);
            Bedrock<L>(geology_, site, above_sea, on_globe.y, width).land().store(out, i);
        }
    });
    return out;
}

} // namespace hexplanet
