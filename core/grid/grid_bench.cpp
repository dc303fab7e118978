// The grid against H3 and HEALPix at about two million cells: one thread, uniformly random input.
#include <hexplanet/grid.hpp>

#ifdef HEXPLANET_HAS_H3
#include <h3api.h>
#endif
#ifdef HEXPLANET_HAS_HEALPIX
#include <healpix_base.h>
#endif

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <numbers>
#include <random>
#include <vector>

namespace {

using namespace hexplanet;

constexpr std::size_t count = 1 << 16;
constexpr int disk_radius = 10;
constexpr std::size_t disk_cells = 3 * disk_radius * (disk_radius + 1) + 1;
constexpr std::size_t disk_count = count / 16;
constexpr double radians_per_degree = std::numbers::pi / 180;

/// Nanoseconds a call; 0 for what was not timed.
struct Times {
    double locate = 0;
    double locate_batch = 0;
    double locate_vector = 0;
    double lat_lon = 0;
    double centres = 0;
    double corners = 0;
    double neighbours = 0;
    double near = 0;
    double far = 0;
    double disk = 0;
};

/// Random places, each with another a few cells away.
struct Input {
    std::vector<LatLon> places;
    std::vector<LatLon> nearby;
};

Input random_input() {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> spread(-1, 1);
    Input input;
    for (std::size_t k = 0; k < count; ++k) {
        const LatLon place{std::asin(spread(random)) / radians_per_degree, 180 * spread(random)};
        input.places.push_back(place);
        input.nearby.push_back(
            {std::clamp(place.lat + spread(random), -90.0, 90.0), place.lon + spread(random)});
    }
    return input;
}

/// The best of several passes of call(0), call(1), …, with every result kept.
template <class Call>
double time_ns(const Call& call, std::size_t call_count = count) {
    std::chrono::duration<double, std::nano> best = std::chrono::hours(1);
    for (int pass = 0; pass < 9; ++pass) {
        const auto start = std::chrono::steady_clock::now();
        for (std::size_t k = 0; k < call_count; ++k) {
            const auto result = call(k);
            asm volatile("" : : "r"(&result) : "memory");
        }
        best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
    }
    return best.count() / count;
}

void check(bool right, const char* what) {
    if (!right) {
        std::fprintf(stderr, "wrong result from %s\n", what);
        std::exit(1);
    }
}

/// Nanoseconds for each cell of the disks that call(0), call(1), … make.
template <class Call>
double time_disk_cell_ns(const Call& call) {
    return time_ns(call, disk_count) * count / (disk_count * disk_cells);
}

double time_disks(const Grid& grid, const std::vector<Cell>& centres) {
    std::vector<Cell> disk;
    const auto make = [&](auto k) { return grid.disk(centres[k], disk_radius, disk), disk.data(); };
    for (std::size_t k = 0; k < disk_count; ++k) {
        make(k);
        const auto is_near = [&](Cell cell) {
            return grid.distance(centres[k], cell) <= disk_radius;
        };
        // A disk that is centred on a pentagon lacks a sixth.
        check(disk.size() > disk_cells * 5 / 6 && std::ranges::all_of(disk, is_near), "disk");
    }
    return time_disk_cell_ns(make);
}

Times time_grid(const Input& input) {
    const Grid grid(449);
    std::vector<Cell> cells(count);
    std::vector<Cell> batch(count);
    std::vector<Cell> nearby(count);
    std::vector<glm::dvec3> points(count);
    grid.cells_at(input.nearby, nearby);
    std::ranges::transform(input.places, points.begin(), to_direction);

    Times ns;
    ns.locate = time_ns([&](auto k) { return cells[k] = grid.cell_at(input.places[k]); });
    ns.locate_batch = time_ns([&](auto) { return grid.cells_at(input.places, batch), 0; }, 1);
    check(batch == cells, "cells_at");
    ns.locate_vector = time_ns([&](auto k) { return batch[k] = grid.cell_at(points[k]); });
    check(batch == cells, "cell_at");
    ns.lat_lon = time_ns([&](auto k) { return grid.lat_lon(cells[k]); });
    ns.centres = time_ns([&](auto) { return grid.centres(Cell{0}, points), 0; }, 1);
    ns.corners = time_ns([&](auto k) { return grid.corners(cells[k]); });
    ns.neighbours = time_ns([&](auto k) { return grid.neighbours(cells[k]); });
    ns.near = time_ns([&](auto k) { return grid.distance(cells[k], nearby[k]); });
    ns.far = time_ns([&](auto k) { return grid.distance(cells[k], cells[(k + 1) % count]); });
    ns.disk = time_disks(grid, cells);
    for (std::size_t k = 0; k < count; ++k) {
        const Cell next = grid.neighbours(cells[k])[0];
        check(grid.cell_at(grid.lat_lon(cells[k])) == cells[k], "lat_lon");
        check(grid.centre(Cell{k}) == points[k], "centres");
        check(grid.cell_at(grid.corners(cells[k])[0]) <= std::min(cells[k], next), "corners");
        check(grid.distance(cells[k], next) == 1, "neighbours or distance");
    }
    return ns;
}

Times time_h3([[maybe_unused]] const Input& input) {
    Times ns;
#ifdef HEXPLANET_HAS_H3
    const auto locate = [](LatLon place) {
        const LatLng radians{place.lat * radians_per_degree, place.lon * radians_per_degree};
        H3Index cell = 0;
        check(latLngToCell(&radians, 5, &cell) == E_SUCCESS, "H3");
        return cell;
    };
    std::vector<H3Index> cells(count);
    std::vector<H3Index> nearby(count);
    std::ranges::transform(input.nearby, nearby.begin(), locate);
    LatLng centre{};
    CellBoundary boundary{};
    std::array<H3Index, disk_cells> disk{};
    std::int64_t steps = 0;
    ns.locate = time_ns([&](auto k) { return cells[k] = locate(input.places[k]); });
    ns.locate_batch = ns.locate;
    ns.lat_lon = time_ns([&](auto k) { return cellToLatLng(cells[k], &centre); });
    ns.corners = time_ns([&](auto k) { return cellToBoundary(cells[k], &boundary); });
    ns.neighbours = time_ns([&](auto k) { return gridDisk(cells[k], 1, disk.data()); });
    ns.near = time_ns([&](auto k) { return gridDistance(cells[k], nearby[k], &steps); });
    ns.disk = time_disk_cell_ns([&](auto k) {
        disk.fill(0); // H3 asks for zeroed memory.
        return gridDisk(cells[k], disk_radius, disk.data());
    });
#endif
    return ns;
}

Times time_healpix([[maybe_unused]] const Input& input) {
    Times ns;
#ifdef HEXPLANET_HAS_HEALPIX
    // The nested scheme is HEALPix's quicker one, and needs a power of two.
    const Healpix_Base base(512, NEST, SET_NSIDE);
    std::vector<int> cells(count);
    fix_arr<int, 8> around;
    ns.locate = time_ns([&](auto k) {
        const LatLon place = input.places[k];
        return cells[k] = base.ang2pix(
                   {(90 - place.lat) * radians_per_degree, (place.lon + 180) * radians_per_degree});
    });
    ns.locate_batch = ns.locate;
    ns.lat_lon = time_ns([&](auto k) { return base.pix2ang(cells[k]); });
    ns.neighbours = time_ns([&](auto k) { return base.neighbors(cells[k], around), 0; });
#endif
    return ns;
}

void print_table() {
    const Input input = random_input();
    const Times ours = time_grid(input);
    const std::array peers{time_h3(input), time_healpix(input)};
    std::printf("%-26s %8s %18s %18s\n", "ns a call", "N = 449", "H3 resolution 5", "HEALPix 512");
    const auto print = [&](const char* name, double Times::*work) {
        std::printf("%-26s %8.2f", name, ours.*work);
        for (const Times& peer : peers) {
            if (peer.*work > 0) {
                std::printf(" %9.2f (%5.1fx)", peer.*work, peer.*work / ours.*work);
            } else {
                std::printf(" %18s", "-");
            }
        }
        std::printf("\n");
    };
    print("lat/lon -> cell", &Times::locate);
    print("lat/lon -> cell, batch", &Times::locate_batch);
    print("vector -> cell", &Times::locate_vector);
    print("cell -> lat/lon", &Times::lat_lon);
    print("centres, batch", &Times::centres);
    print("corners (H3: lat/lon)", &Times::corners);
    print("neighbours", &Times::neighbours);
    print("distance, near", &Times::near);
    print("distance, far", &Times::far);
    print("disk of radius 10, a cell", &Times::disk);
    std::printf("far pairs take %.1fx as long as near ones\n", ours.far / ours.near);
}

} // namespace

int main() {
    try {
        print_table();
    } catch (const std::exception& error) {
        check(false, error.what());
    } catch (...) {
        check(false, "HEALPix"); // Its errors are not std::exceptions.
    }
}
