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

bool is_two_tone(std::span<const std::uint16_t> greys, int darkest, int brightest) {
    const int quarter = (brightest - darkest) / 4;
    const int low = darkest + quarter;
    const int high = brightest - quarter;
    const std::int64_t between = std::ranges::count_if(
        greys, [=](int value) { return int{value > low} & int{value < high}; });
    return quarter > 0 && 10 * between < std::ssize(greys);
}

/// The middles of the runs in small areas: the dark ones, then the bright ones.
std::array<std::vector<LatLon>, 2> places_in_small_areas(const CoastImage& image, Extent extent) {
    const auto middle_of = [&](const Run& run) {
        return LatLon{extent.north_deg - extent.height_deg * (run.y + 0.5) / image.height_px(),
                      extent.width_deg / 2 * (run.first_x + run.end_x) / image.width_px() +
                          extent.left_edge_deg};
    };
    std::vector<Run> runs = joined_runs(image);
    std::vector<double> areas(runs.size());
    double all = 0;
    for (std::size_t k = 0; k < runs.size(); ++k) {
        const double area =
            (runs[k].end_x - runs[k].first_x) * to_direction({middle_of(runs[k]).lat, 0}).x;
        areas[area_of(runs, k)] += area;
        all += area;
    }
    const double globe = extent.is_whole() ? all : all / extent.share_of_globe();
    std::array<std::vector<LatLon>, 2> places;
    for (std::size_t k = 0; k < runs.size(); ++k) {
        if (areas[area_of(runs, k)] <= CoastImage::largest_lake_share * globe) {
            places[runs[k].is_bright ? 1 : 0].push_back(middle_of(runs[k]));
        }
    }
    return places;
}

} // namespace

CoastImage::CoastImage(Picture picture) : HeightImage(std::move(picture)) {
    if (!is_two_tone({row(0).data(), row(0).size() * height_px()}, darkest(), brightest())) {
        throw not_two_tone(name());
    }
    lake_places_ = places_in_small_areas(*this, Extent());
}

std::vector<LatLon> CoastImage::lake_places(bool water_is_bright, Extent extent) const {
    const int tone = water_is_bright ? 1 : 0;
    if (!extent.is_whole()) {
        return places_in_small_areas(*this, extent)[tone];
    }
    std::vector<LatLon> places = lake_places_[tone];
    for (LatLon& place : places) {
        place.lon = place.lon + 180 + extent.left_edge_deg;
    }
    return places;
}

bool is_in_two_tones(const DecodedImage<std::uint16_t>& image) {
    const auto [darkest, brightest] = std::ranges::minmax(image.all());
    return is_two_tone(image.all(), darkest, brightest);
}

} // namespace hexplanet
