#include "world/terrain/coast_image.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace hexplanet {
namespace {

/// Pixels of one tone in one row. Those that touch are joined into areas, as in union–find.
struct Run {
    int y = 0;
    int first_x = 0;
    int end_x = 0;
    bool is_bright = false;
    std::size_t parent = 0;
};

/// A clean map of the Earth has a fiftieth of this.
constexpr std::size_t max_runs = 4'000'000;

std::runtime_error not_two_tone(const std::string& name) {
    return std::runtime_error(fmt::format("cannot use '{}' as a coast: it is not in two tones; "
                                          "fill the land with white and the water "
                                          "with black",
                                          name));
}

std::size_t area_of(std::vector<Run>& runs, std::size_t run) {
    while (runs[run].parent != run) {
        run = runs[run].parent = runs[runs[run].parent].parent;
    }
    return run;
}

std::vector<Run> joined_runs(const CoastImage& image) {
    std::vector<Run> runs;
    const auto join = [&](std::size_t a, std::size_t b) {
        if (runs[a].is_bright == runs[b].is_bright) {
            runs[area_of(runs, a)].parent = area_of(runs, b);
        }
    };
    const int shore = static_cast<int>(image.shore_value());
    std::size_t above = 0;
    for (int y = 0; y < image.height_px(); ++y) {
        const std::span<const std::uint16_t> row = image.row(y);
        const std::size_t first = runs.size();
        for (int x = 0; x < image.width_px(); x = runs.back().end_x) {
            const bool is_bright = row[x] > shore;
            const auto end = std::find_if(row.begin() + x, row.end(),
                                          [&](int value) { return (value > shore) != is_bright; });
            runs.push_back({y, x, static_cast<int>(end - row.begin()), is_bright, runs.size()});
            while (above < first && runs[above].end_x <= x) {
                ++above;
            }
            for (std::size_t k = above; k < first && runs[k].first_x < runs.back().end_x; ++k) {
                join(k, runs.size() - 1);
            }
        }
        join(first, runs.size() - 1);
        above = first;
        if (runs.size() > max_runs) {
            throw not_two_tone(image.name());
        }
    }
    return runs;
}

bool is_two_tone(const CoastImage& image) {
    const int quarter = (image.brightest() - image.darkest()) / 4;
    const int low = image.darkest() + quarter;
    const int high = image.brightest() - quarter;
    std::int64_t between = 0;
    for (int y = 0; y < image.height_px(); ++y) {
        between += std::ranges::count_if(
            image.row(y), [=](int value) { return int{value > low} & int{value < high}; });
    }
    return quarter > 0 && 10 * between < std::int64_t{image.width_px()} * image.height_px();
}

} // namespace

CoastImage::CoastImage(std::string name, std::string bytes)
    : HeightImage(std::move(name), std::move(bytes)) {
    if (!is_two_tone(*this)) {
        throw not_two_tone(this->name());
    }
    const auto middle_of = [&](const Run& run) {
        return LatLon{90 - 180 * (run.y + 0.5) / height_px(),
                      180. * (run.first_x + run.end_x) / width_px() - 180};
    };
    std::vector<Run> runs = joined_runs(*this);
    std::vector<double> areas(runs.size());
    double globe = 0;
    for (std::size_t k = 0; k < runs.size(); ++k) {
        const double area =
            (runs[k].end_x - runs[k].first_x) * to_direction({middle_of(runs[k]).lat, 0}).x;
        areas[area_of(runs, k)] += area;
        globe += area;
    }
    for (std::size_t k = 0; k < runs.size(); ++k) {
        if (areas[area_of(runs, k)] <= largest_lake_share * globe) {
            lake_places_[runs[k].is_bright ? 1 : 0].push_back(middle_of(runs[k]));
        }
    }
}

std::shared_ptr<const CoastImage> load_coast_image(const std::filesystem::path& file) {
    return std::make_shared<const CoastImage>(file.filename().string(), read_image_file(file));
}

} // namespace hexplanet
