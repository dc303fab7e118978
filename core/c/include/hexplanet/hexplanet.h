/* The grid for C and for any language that can call it. Every function is safe on any thread,
   allocates nothing that the caller must free, and writes its results only when it succeeds. */
#ifndef HEXPLANET_H
#define HEXPLANET_H

#include <stdint.h>

#if defined(_WIN32) && defined(hexplanet_c_EXPORTS)
#define HEXPLANET_API __declspec(dllexport)
#elif defined(_WIN32)
#define HEXPLANET_API __declspec(dllimport)
#elif defined(__GNUC__)
#define HEXPLANET_API __attribute__((visibility("default")))
#else
#define HEXPLANET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef int32_t HexplanetStatus;
enum {
    HEXPLANET_OK = 0,
    /* N, a cell, coordinates, a latitude or a radius. */
    HEXPLANET_OUT_OF_RANGE = 1,
    /* NaN, infinity, a zero vector, an unknown layout or a null pointer. */
    HEXPLANET_INVALID_ARGUMENT = 2,
    /* The count has been set to the capacity that is needed. */
    HEXPLANET_TOO_LITTLE_ROOM = 3,
    HEXPLANET_OUT_OF_MEMORY = 4
};

enum { HEXPLANET_EVEN = 0, HEXPLANET_CLASSIC = 1 };

/* A grid is only these two numbers, with n from 1 to 16384. Its ids run from 0 to 10n² + 1. */
typedef struct HexplanetGrid {
    int32_t n;
    int32_t layout;
} HexplanetGrid;

/* The cause of this thread's last failure, as one line. It is valid until the next failure. */
HEXPLANET_API const char* hexplanet_last_error(void);

HEXPLANET_API HexplanetStatus hexplanet_cell_at(HexplanetGrid grid, double lat_deg, double lon_deg,
                                                uint32_t* cell);
/* For a vector of any length. Space is right-handed: +Y is north, and +X is 0°, 0°. */
HEXPLANET_API HexplanetStatus hexplanet_cell_at_xyz(HexplanetGrid grid, double x, double y,
                                                    double z, uint32_t* cell);

HEXPLANET_API HexplanetStatus hexplanet_coords(HexplanetGrid grid, uint32_t cell, int32_t rst[3]);
HEXPLANET_API HexplanetStatus hexplanet_cell_of(HexplanetGrid grid, int32_t r, int32_t s, int32_t t,
                                                uint32_t* cell);

HEXPLANET_API HexplanetStatus hexplanet_centre(HexplanetGrid grid, uint32_t cell, double xyz[3]);
HEXPLANET_API HexplanetStatus hexplanet_lat_lon(HexplanetGrid grid, uint32_t cell,
                                                double lat_lon_deg[2]);
/* Five or six, counter-clockwise from outside. Neighbour k lies between corners k and k + 1. */
HEXPLANET_API HexplanetStatus hexplanet_corners(HexplanetGrid grid, uint32_t cell, double xyz[18],
                                                uint32_t* count);
HEXPLANET_API HexplanetStatus hexplanet_neighbours(HexplanetGrid grid, uint32_t cell,
                                                   uint32_t cells[6], uint32_t* count);

HEXPLANET_API HexplanetStatus hexplanet_distance(HexplanetGrid grid, uint32_t from, uint32_t to,
                                                 int32_t* steps);
/* Gives distance + 1 cells, with both ends. `cells` may be null if `capacity` is 0. */
HEXPLANET_API HexplanetStatus hexplanet_line(HexplanetGrid grid, uint32_t from, uint32_t to,
                                             uint32_t* cells, uint32_t capacity, uint32_t* count);
/* Gives at most 3·radius·(radius + 1) + 1 cells, the centre first. */
HEXPLANET_API HexplanetStatus hexplanet_disk(HexplanetGrid grid, uint32_t centre, int32_t radius,
                                             uint32_t* cells, uint32_t capacity, uint32_t* count);

#ifdef __cplusplus
}
#endif

#endif
