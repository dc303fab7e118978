#include <hexplanet/hexplanet.h>

#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(int holds, const char* claim, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s\n", line, claim);
        ++failures;
    }
}
#define CHECK(claim) check(claim, #claim, __LINE__)

static const HexplanetGrid grid = {4, HEXPLANET_EVEN};
enum { south = 160, north = 161 };

static void check_every_cell(void) {
    for (uint32_t id = 0; id <= north; ++id) {
        double xyz[18];
        double place[2];
        int32_t rst[3];
        uint32_t cell = 0;
        uint32_t count = 0;
        CHECK(!hexplanet_centre(grid, id, xyz));
        CHECK(!hexplanet_cell_at_xyz(grid, xyz[0], xyz[1], xyz[2], &cell) && cell == id);
        CHECK(!hexplanet_lat_lon(grid, id, place));
        CHECK(!hexplanet_cell_at(grid, place[0], place[1], &cell) && cell == id);
        CHECK(!hexplanet_coords(grid, id, rst));
        CHECK(!hexplanet_cell_of(grid, rst[0], rst[1], rst[2], &cell) && cell == id);
        CHECK(!hexplanet_corners(grid, id, xyz, &count));
        CHECK(count == (id % 16 == 0 || id == north ? 5 : 6));
        CHECK(!hexplanet_cell_at_xyz(grid, xyz[0] + xyz[9], xyz[1] + xyz[10], xyz[2] + xyz[11],
                                     &cell) &&
              cell == id);
    }
}

static void check_traversal(void) {
    const uint32_t around_0_1_1[6] = {37, 41, 40, 23, 19, 32};
    uint32_t cells[16];
    uint32_t count = 0;
    int32_t steps = 0;
    CHECK(!hexplanet_neighbours(grid, 36, cells, &count) && count == 6);
    CHECK(memcmp(cells, around_0_1_1, sizeof around_0_1_1) == 0);
    CHECK(!hexplanet_distance(grid, south, north, &steps) && steps == 12);
    CHECK(!hexplanet_line(grid, south, north, cells, 16, &count) && count == 13);
    CHECK(cells[0] == south && cells[12] == north);
    CHECK(!hexplanet_disk(grid, north, 2, cells, 16, &count) && count == 16 && cells[0] == north);
}

static void check_errors(void) {
    const HexplanetGrid empty = {0, HEXPLANET_EVEN};
    const HexplanetGrid unknown = {4, 256};
    uint32_t cell = 7;
    uint32_t count = 0;
    CHECK(hexplanet_cell_at(grid, 91, 0, &cell) == HEXPLANET_OUT_OF_RANGE);
    CHECK(strstr(hexplanet_last_error(), "latitude") != NULL);
    CHECK(hexplanet_cell_at(grid, NAN, 0, &cell) == HEXPLANET_INVALID_ARGUMENT);
    CHECK(hexplanet_cell_at(grid, 0, 0, NULL) == HEXPLANET_INVALID_ARGUMENT);
    CHECK(hexplanet_cell_at(empty, 0, 0, &cell) == HEXPLANET_OUT_OF_RANGE);
    CHECK(hexplanet_cell_at(unknown, 0, 0, &cell) == HEXPLANET_INVALID_ARGUMENT);
    CHECK(hexplanet_disk(grid, 162, 0, &cell, 1, &count) == HEXPLANET_OUT_OF_RANGE);
    CHECK(hexplanet_disk(grid, north, 1, &cell, 1, &count) == HEXPLANET_TOO_LITTLE_ROOM);
    CHECK(count == 6 && cell == 7);
    CHECK(hexplanet_line(grid, south, north, NULL, 0, &count) == HEXPLANET_TOO_LITTLE_ROOM);
    CHECK(count == 13);
}

int main(void) {
    check_every_cell();
    check_traversal();
    check_errors();
    return failures > 0;
}
