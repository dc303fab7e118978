#include "world/climate/climate_change.hpp"

#include "world/climate/cell_weather.hpp"
#include "world/planet/traits.hpp"

#include <tbb/parallel_for.h>

#include <numeric>

namespace hexplanet {
namespace {

using namespace cell_weather;
using Changes = std::vector<std::pair<Cell, CellClimate>>;
using Heights = std::function<std::int16_t(Cell)>;

std::span<const Reshaped> from(Cell first, std::span<const Reshaped> reshaped) {
    return {std::ranges::lower_bound(reshaped, first, {}, &Reshaped::cell), reshaped.end()};
}

/// Moves a value as a closer look at the same square has moved, and to 0 if that has gone to 0.
float moved(float value, float was, float now) {
    return now < was ? value * (now / was) : value + (now - was);
}

Geography reshape(const Geography& was, const Grid& grid, const Heights& generated_m,
                  std::span<const Reshaped> reshaped) {
    std::vector<bool> is_reshaped(grid.size());
    for (const Reshaped& edit : reshaped) {
        is_reshaped[edit.cell.id] = true;
    }
    ClimateMap sea = was.sea;
    ClimateMap height_m = was.height_m;
    tbb::parallel_for(0, ClimateMap::rows, [&](int row) {
        // More than generation takes, or one small cell could pass for a range.
        constexpr int across = 4;
        constexpr std::size_t samples = std::size_t{across} * across;
        const std::vector<Cell> cells = sample_cells(grid, row, across);
        for (int column = 0; column < ClimateMap::columns; ++column) {
            const auto square = std::span(cells).subspan(column * samples, samples);
            if (std::ranges::none_of(square, [&](Cell cell) { return is_reshaped[cell.id]; })) {
                continue;
            }
            float was_sea = 0, now_sea = 0, was_m = 0, now_m = 0;
            for (const Cell cell : square) {
                const int before_m = generated_m(cell);
                const int after_m = is_reshaped[cell.id] ? from(cell, reshaped)[0].now_m : before_m;
                was_sea += float(before_m <= 0) / samples;
                now_sea += float(after_m <= 0) / samples;
                was_m += float(std::max(before_m, 0)) / samples;
                now_m += float(std::max(after_m, 0)) / samples;
            }
            float& share = sea(row, column);
            share = now_sea < was_sea ? moved(share, was_sea, now_sea)
                                      : 1 - moved(1 - share, 1 - was_sea, 1 - now_sea);
            height_m(row, column) = moved(height_m(row, column), was_m, now_m);
        }
    });
    return was.with(sea, height_m);
}

/// Runs, in id order, that hold every reshaped cell and every cell whose maps differ.
std::vector<CellRun> runs_to_redo(const Grid& grid, const Climate& was, const Climate& now,
                                  std::span<const Reshaped> reshaped) {
    // The grid is judged in blocks, whose cells read no square that is 9° from their middle one's.
    const ClimateMap near_change = ClimateMap::of([&](int row, int column) {
                                       const int square = row * Climate::stride + column;
                                       return float(was.weather[square] != now.weather[square]);
                                   }).blurred_within(12, 12);
    const auto is_near_change = [&](Cell cell) {
        const auto [lat, lon] = grid.lat_lon(cell);
        constexpr double polar_deg = 78; // No blur reaches across a pole.
        return std::abs(lat) > polar_deg ||
               near_change.around(static_cast<int>((lat + 90) / ClimateMap::step_deg),
                                  static_cast<int>((lon + 180) / ClimateMap::step_deg)) > 0;
    };
    std::vector<CellRun> runs;
    const auto add = [&](CellRun run, bool is_near) {
        for (; !reshaped.empty() && run.contains(reshaped[0].cell);
             reshaped = reshaped.subspan(1)) {
            is_near = true;
        }
        if (!is_near) {
            return;
        }
        if (!runs.empty() && runs.back().first.id + runs.back().count == run.first.id &&
            runs.back().count + run.count <= PointBatch::capacity) {
            runs.back().count += run.count;
        } else {
            runs.push_back(run);
        }
    };
    const int n = grid.n();
    const int side = std::clamp<int>(n / 16, 1, PointBatch::capacity);
    std::vector<bool> is_near(n);
    for (int t = 0; t < 5; ++t) {
        for (int s = 0; s < 2 * n; ++s) {
            for (int r = 0; r < n; r += side) {
                if (s % side == 0) {
                    is_near[r] = is_near_change(grid.cell(Coords{
                        std::min(r + side / 2, n - 1), std::min(s + side / 2, 2 * n - 1), t}));
                }
                add({grid.cell(Coords{r, s, t}), static_cast<std::size_t>(std::min(side, n - r))},
                    is_near[r]);
            }
        }
    }
    add({grid.south_pole(), 2}, true);
    return runs;
}

/// The rain that gives a moisture, against what the warmth can dry: moisture_of() backwards.
float relative_rain(int moisture) {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> rains{};
        for (std::size_t k = 0; k < rains.size(); ++k) {
            const float cube = (float(k) + 0.5F) * (float(k) + 0.5F) / (340 * 340);
            float wet = 1;
            for (int step = 0; step < 20; ++step) {
                wet = (2 * wet + cube / (wet * wet)) / 3;
            }
            rains[k] = wet / (1 - wet);
        }
        return rains;
    }();
    return table[moisture];
}

HEXPLANET_KERNEL void classify(CellClimate& climate, const Batch& batch, std::size_t i) {
    climate.koppen = static_cast<Koppen>(static_cast<int>(batch.koppen[i]));
    climate.cover = batch.cover(i);
}

HEXPLANET_KERNEL CellClimate climate_at(const Batch& batch, std::size_t i) {
    CellClimate climate{rounded<std::int8_t>(batch.mean_c[i], -100, 100),
                        rounded<std::int8_t>(batch.summer_c[i], -100, 100),
                        rounded<std::int8_t>(batch.winter_c[i], -100, 100),
                        rounded<std::uint8_t>(batch.moisture[i], 0, 255),
                        rounded<std::uint16_t>(batch.rain_mm[i], 0, 65535),
                        {},
                        {}};
    classify(climate, batch, i);
    return climate;
}

/// A stored climate, changed as the model's was. Where they agreed, they still do.
CellClimate carried_over(CellClimate stored, CellClimate was, CellClimate now) {
    const auto shift = [&](std::int8_t CellClimate::*degrees) {
        stored.*degrees = static_cast<std::int8_t>(
            std::clamp(stored.*degrees + now.*degrees - was.*degrees, -100, 100));
    };
    if (stored.has_seasons()) {
        shift(&CellClimate::summer_c);
        shift(&CellClimate::winter_c);
        // With a little added, the ratio holds in a desert too.
        constexpr float little_mm = 20;
        const float ratio = (float(now.rain_mm) + little_mm) / (float(was.rain_mm) + little_mm);
        stored.rain_mm = rounded<std::uint16_t>(
            (float(stored.rain_mm) + little_mm) * ratio - little_mm, 0, 65535);
        stored.koppen = now.koppen == was.koppen ? stored.koppen : now.koppen;
    }
    shift(&CellClimate::temperature_c);
    stored.moisture = static_cast<std::uint8_t>(
        std::clamp(stored.moisture + now.moisture - was.moisture, 0, 255));
    const Cover lowland = now.cover.lowland() == was.cover.lowland() ? stored.cover : now.cover;
    const Cover upland =
        now.cover.is_plateau() == was.cover.is_plateau() ? stored.cover : now.cover;
    stored.cover = Cover(lowland.lowland(), upland.is_plateau());
    return stored;
}

template <class Float>
HEXPLANET_KERNEL Year<Float> adjusted(const Year<Float>& year, Float warmer_c, Float rain_times) {
    const auto month = [&](const typename Year<Float>::Month& of) HEXPLANET_INLINE {
        return typename Year<Float>::Month{of.temperature_c + warmer_c, of.rain_mm * rain_times};
    };
    return {month(year.summer), month(year.equinox), month(year.winter)};
}

/// What all runs of cells share.
struct Task {
    const Grid& grid;
    Climate was, now;
    const Heights& generated_m;
    const std::function<CellClimate(Cell)>& generated_climate;
    std::span<const Reshaped> reshaped;
};

struct ChangeKernel {
    const Task& task;
    CellRun cells;
    Changes& changes;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        const PointBatch points = centres_of(task.grid, cells);
        const Places places(L{}, points);
        Batch before, after;
        read_maps(task.was, places, cells.count, before);
        read_maps(task.now, places, cells.count, after);
        read_heights(before, after);
        for (std::size_t i = 0; i < cells.count; i += L::count) {
            const auto was_frayed = fraying_at<L>(task.was, before, i);
            const auto now_frayed = fraying_at<L>(task.now, after, i);
            const auto noise = noise_at<L>(task.was, points, i, was_frayed + now_frayed);
            compare<L>(year_at<L>(task.was, before, i, was_frayed * noise),
                       year_at<L>(task.now, after, i, now_frayed * noise), before, after, i);
        }
    }

    void read_heights(Batch& before, Batch& after) const {
        cells.for_each([&](Cell cell) {
            before.height_m[cell.id - cells.first.id] =
                static_cast<float>(std::max<int>(task.generated_m(cell), 0));
        });
        after.height_m = before.height_m;
        for (const Reshaped& edit : from(cells.first, task.reshaped)) {
            if (!cells.contains(edit.cell)) {
                break;
            }
            after.height_m[edit.cell.id - cells.first.id] =
                static_cast<float>(std::max<int>(edit.now_m, 0));
        }
    }

    /// Notes the changes of the cells from the i-th on, one in each lane.
    template <class L, class Float>
    HEXPLANET_KERNEL void compare(const Year<Float>& old_year, const Year<Float>& new_year,
                                  Batch& before, Batch& after, std::size_t i) const {
        write_down<L>(old_year, before, i);
        write_down<L>(new_year, after, i);
        const std::size_t count = std::min<std::size_t>(L::count, cells.count - i);
        std::array<CellClimate, L::count> was, now, stored;
        std::array<float, L::count> warmer_c{}, rain_times{};
        bool is_astray = false;
        for (std::size_t k = 0; k < count; ++k) {
            was[k] = climate_at(before, i + k);
            now[k] = climate_at(after, i + k);
            if (was[k] != now[k]) {
                stored[k] = task.generated_climate(Cell{cells.first.id + i + k});
                warmer_c[k] = float(stored[k].temperature_c - was[k].temperature_c);
                rain_times[k] = relative_rain(stored[k].moisture) / relative_rain(was[k].moisture);
                is_astray = is_astray || warmer_c[k] != 0 || rain_times[k] != 1;
            }
        }
        // Another generator's climate has its borders elsewhere, so the classes start from there.
        if (is_astray) {
            const Float warmer = L::load(warmer_c.data());
            const Float wetter = L::load(rain_times.data());
            write_down<L>(adjusted(old_year, warmer, wetter), before, i);
            write_down<L>(adjusted(new_year, warmer, wetter), after, i);
        }
        for (std::size_t k = 0; k < count; ++k) {
            if (was[k] == now[k]) {
                continue;
            }
            if (is_astray) {
                classify(was[k], before, i + k);
                classify(now[k], after, i + k);
            }
            const CellClimate climate = carried_over(stored[k], was[k], now[k]);
            if (climate != stored[k]) {
                changes.emplace_back(Cell{cells.first.id + i + k}, climate);
            }
        }
    }
};

} // namespace

Changes climate_changes(const Planet& planet, const Heights& generated_m,
                        const std::function<CellClimate(Cell)>& generated_climate,
                        std::span<const Reshaped> reshaped, Progress& progress) {
    if (reshaped.empty()) {
        return {};
    }
    const Geography was(planet.grid, generated_m, planet.recipe.seed);
    const Geography now = reshape(was, planet.grid, generated_m, reshaped);
    progress.check();
    const SeasonsChange seasons = seasons_change(was, now, traits_of(planet.recipe).axial_tilt_deg);
    const Task task{planet.grid, {planet, was, seasons.was}, {planet, now, seasons.now},
                    generated_m, generated_climate,          reshaped};

    const std::vector<CellRun> runs = runs_to_redo(planet.grid, task.was, task.now, reshaped);
    std::vector<Changes> parts(runs.size());
    tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t k) {
        progress.check();
        run_kernel(ChangeKernel{task, runs[k], parts[k]});
    });
    Changes changes;
    changes.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(),
                                          [](const Changes& part) { return part.size(); }));
    for (const Changes& part : parts) {
        changes.insert(changes.end(), part.begin(), part.end());
    }
    return changes;
}

} // namespace hexplanet
