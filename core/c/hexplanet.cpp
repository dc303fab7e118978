#include <hexplanet/hexplanet.h>

#include <hexplanet/grid.hpp>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

namespace {

using namespace hexplanet;

/// Not a string, so that running out of memory can be reported too.
thread_local std::array<char, 256> last_error;

HexplanetStatus fail(HexplanetStatus status, const char* cause) {
    std::snprintf(last_error.data(), last_error.size(), "%s", cause);
    return status;
}

struct TooLittleRoom {};

/// Runs `work` on the grid if every output is there, and turns what it throws into a status.
template <class Work>
HexplanetStatus attempt(HexplanetGrid grid, bool has_outputs, Work work) noexcept try {
    if (!has_outputs) {
        return fail(HEXPLANET_INVALID_ARGUMENT, "a pointer is null; give room for every result");
    }
    if (grid.layout != HEXPLANET_EVEN && grid.layout != HEXPLANET_CLASSIC) {
        return fail(HEXPLANET_INVALID_ARGUMENT,
                    "the layout is unknown; use 0 (even) or 1 (classic)");
    }
    work(Grid(grid.n, static_cast<Layout>(grid.layout)));
    return HEXPLANET_OK;
} catch (const TooLittleRoom&) {
    return fail(HEXPLANET_TOO_LITTLE_ROOM, "the array is too short; make it as long as the count");
} catch (const std::out_of_range& error) {
    return fail(HEXPLANET_OUT_OF_RANGE, error.what());
} catch (const std::invalid_argument& error) {
    return fail(HEXPLANET_INVALID_ARGUMENT, error.what());
} catch (const std::bad_alloc&) {
    return fail(HEXPLANET_OUT_OF_MEMORY, "there is not enough memory; ask for fewer cells");
}

double* put(const glm::dvec3& point, double* xyz) {
    return std::ranges::copy(std::array{point.x, point.y, point.z}, xyz).out;
}

void put(const auto& found, uint32_t* cells, uint32_t capacity, uint32_t* count) {
    *count = static_cast<uint32_t>(found.size());
    if (*count > capacity) {
        throw TooLittleRoom();
    }
    std::ranges::transform(found, cells, &Cell::id);
}

} // namespace

const char* hexplanet_last_error() {
    return last_error.data();
}

HexplanetStatus hexplanet_cell_at(HexplanetGrid grid, double lat_deg, double lon_deg,
                                  uint32_t* cell) {
    return attempt(grid, cell, [&](Grid g) { *cell = g.cell_at(LatLon{lat_deg, lon_deg}).id; });
}

HexplanetStatus hexplanet_cell_at_xyz(HexplanetGrid grid, double x, double y, double z,
                                      uint32_t* cell) {
    return attempt(grid, cell, [&](Grid g) { *cell = g.cell_at(glm::dvec3(x, y, z)).id; });
}

HexplanetStatus hexplanet_coords(HexplanetGrid grid, uint32_t cell, int32_t rst[3]) {
    return attempt(grid, rst, [&](Grid g) {
        const auto [r, s, t] = g.coords(Cell{cell});
        std::ranges::copy(std::array{r, s, t}, rst);
    });
}

HexplanetStatus hexplanet_cell_of(HexplanetGrid grid, int32_t r, int32_t s, int32_t t,
                                  uint32_t* cell) {
    return attempt(grid, cell, [&](Grid g) { *cell = g.cell(Coords{r, s, t}).id; });
}

HexplanetStatus hexplanet_centre(HexplanetGrid grid, uint32_t cell, double xyz[3]) {
    return attempt(grid, xyz, [&](Grid g) { put(g.centre(Cell{cell}), xyz); });
}

HexplanetStatus hexplanet_lat_lon(HexplanetGrid grid, uint32_t cell, double lat_lon_deg[2]) {
    return attempt(grid, lat_lon_deg, [&](Grid g) {
        const auto [lat, lon] = g.lat_lon(Cell{cell});
        std::ranges::copy(std::array{lat, lon}, lat_lon_deg);
    });
}

HexplanetStatus hexplanet_corners(HexplanetGrid grid, uint32_t cell, double xyz[18],
                                  uint32_t* count) {
    return attempt(grid, xyz && count, [&](Grid g) {
        const Around<glm::dvec3> corners = g.corners(Cell{cell});
        *count = corners.count;
        for (const glm::dvec3& corner : corners) {
            xyz = put(corner, xyz);
        }
    });
}

HexplanetStatus hexplanet_neighbours(HexplanetGrid grid, uint32_t cell, uint32_t cells[6],
                                     uint32_t* count) {
    return attempt(grid, cells && count,
                   [&](Grid g) { put(g.neighbours(Cell{cell}), cells, 6, count); });
}

HexplanetStatus hexplanet_distance(HexplanetGrid grid, uint32_t from, uint32_t to, int32_t* steps) {
    return attempt(grid, steps, [&](Grid g) { *steps = g.distance(Cell{from}, Cell{to}); });
}

HexplanetStatus hexplanet_line(HexplanetGrid grid, uint32_t from, uint32_t to, uint32_t* cells,
                               uint32_t capacity, uint32_t* count) {
    return attempt(grid, count && (cells || capacity == 0),
                   [&](Grid g) { put(g.line(Cell{from}, Cell{to}), cells, capacity, count); });
}

HexplanetStatus hexplanet_disk(HexplanetGrid grid, uint32_t centre, int32_t radius, uint32_t* cells,
                               uint32_t capacity, uint32_t* count) {
    return attempt(grid, count && (cells || capacity == 0),
                   [&](Grid g) { put(g.disk(Cell{centre}, radius), cells, capacity, count); });
}
