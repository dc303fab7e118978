#include "mesh/surface/prism.hpp"

namespace hexplanet {
namespace {

/// Closer tops meet in one vertex, since single precision could not tell them apart.
constexpr double same_radius = 1e-6;

struct Top {
    Cell cell;
    int level_m = 0;
    /// The plane's normal over its distance at level 0; zero unless planes are exact.
    glm::dvec3 plane{0};
};

/// Where a top meets the ray through a corner.
struct Stop {
    double scale;
    int level_m;
    double radius;
};

/// The three tops on the ray through corner k: this cell's, neighbour k−1's and neighbour k's.
struct Post {
    glm::dvec3 ray;
    Stop own;
    Stop before;
    Stop after;

    PrismPoint point(const Stop& stop, int turn) const {
        return {ray * stop.scale, stop.level_m, static_cast<float>(turn)};
    }
};

Top top_of(const Surface& surface, Cell cell) {
    const Grid& grid = surface.grid();
    Top top{cell, surface.level_m(cell)};
    if (has_exact_planes(grid)) {
        top.plane = grid.centre(cell) / plane_distance(grid, cell);
    }
    return top;
}

Post make_post(const glm::dvec3& ray, const std::array<const Top*, 3>& tops, Relief relief) {
    std::array<Stop, 3> stops{};
    for (int k = 0; k < 3; ++k) {
        const double scale = tops[k]->plane == glm::dvec3(0) ? 1 : 1 / dot(ray, tops[k]->plane);
        stops[k] = {scale, tops[k]->level_m, scale * relief.radius_at(tops[k]->level_m)};
    }
    // Merging in id order gives all three cells the same answer.
    const auto rank = [&](int k) {
        return int{tops[k]->cell > tops[(k + 1) % 3]->cell} +
               int{tops[k]->cell > tops[(k + 2) % 3]->cell};
    };
    std::array<Stop*, 3> by_id{};
    for (int k = 0; k < 3; ++k) {
        by_id[rank(k)] = &stops[k];
    }
    for (const auto& [kept, other] : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 2)}) {
        if (std::abs(by_id[kept]->radius - by_id[other]->radius) < same_radius) {
            *by_id[other] = *by_id[kept];
        }
    }
    return {ray, stops[0], stops[1], stops[2]};
}

/// Where two tops' edges cross. `first` and `second` are the ends of one of them; the gaps are how
/// far the other lies from it there.
PrismPoint crossing(const PrismPoint& first, const PrismPoint& second, double first_gap,
                    double second_gap, Relief relief) {
    const glm::dvec3 from = first.position(relief);
    const glm::dvec3 to = second.position(relief);
    const double from_weight = second_gap * (length(from) + first_gap);
    const double to_weight = -first_gap * (length(to) + second_gap);
    const double share = to_weight / (from_weight + to_weight);
    return {mix(from, to, share) / relief.radius_at(first.level_m), first.level_m,
            static_cast<float>(first.turn + (second.turn - first.turn) * share)};
}

/// Adds edge k's share of the rim, and its wall wherever this cell is the higher.
void add_edge(Prism& prism, int k, const Post& start, const Post& end, bool lower_id,
              Relief relief) {
    const double start_rise = start.own.radius - start.after.radius;
    const double end_rise = end.own.radius - end.before.radius;
    const PrismPoint start_top = start.point(start.own, k);
    prism.rim.push_back(start_top);
    if (start_rise <= 0 && end_rise <= 0) {
        return;
    }
    const PrismPoint end_top = end.point(end.own, k + 1);
    const PrismPoint start_foot = start.point(start.after, k);
    const PrismPoint end_foot = end.point(end.before, k + 1);

    // Where the wall tapers to a point. Both cells take a crossing from the same one's edge.
    PrismPoint tip = start_rise > 0 ? end_top : start_top;
    if (start_rise * end_rise < 0) {
        tip = lower_id ? crossing(start_top, end_top, -start_rise, -end_rise, relief)
                       : crossing(end_foot, start_foot, end_rise, start_rise, relief);
        prism.rim.push_back(tip);
    }

    // A third top that meets a side splits it, so that there is no T-junction.
    const auto between = [](const Stop& low, const Stop& third, const Stop& high) {
        return low.radius < third.radius && third.radius < high.radius;
    };
    Wall wall;
    wall.edge = k;
    wall.points.push_back(start_rise > 0 ? start_top : tip);
    if (between(start.after, start.before, start.own)) {
        wall.points.push_back(start.point(start.before, k));
    }
    if (start_rise > 0) {
        wall.points.push_back(start_foot);
    }
    wall.down_count = static_cast<int>(wall.points.size());
    if (end_rise > 0) {
        wall.points.push_back(end_foot);
    }
    if (between(end.before, end.after, end.own)) {
        wall.points.push_back(end.point(end.after, k + 1));
    }
    wall.points.push_back(end_rise > 0 ? end_top : tip);
    prism.walls.push_back(wall);
}

} // namespace

PrismPoint Prism::corner(int k) const {
    PrismPoint point = *std::ranges::find(rim, k % corners.size(), &PrismPoint::turn);
    point.turn = static_cast<float>(k);
    return point;
}

glm::dvec3 Prism::outward(int edge) const {
    return normalize(cross(corners[(edge + 1) % corners.size()], corners[edge]));
}

double plane_distance(const Grid& grid, Cell cell) {
    const glm::dvec3 centre = grid.centre(cell);
    const Around<glm::dvec3> corners = grid.corners(cell);
    double radii = 0;
    for (const glm::dvec3& corner : corners) {
        radii += 1 / dot(corner, centre);
    }
    return static_cast<double>(corners.size()) / radii;
}

Prism build_prism(const Surface& surface, Relief relief, Cell cell) {
    const Grid& grid = surface.grid();
    Prism prism;
    prism.centre = grid.centre(cell);
    prism.neighbours = grid.neighbours(cell);
    prism.corners = grid.corners(cell);
    const int sides = static_cast<int>(prism.corners.size());

    const Top own = top_of(surface, cell);
    std::array<Top, 6> around;
    for (int k = 0; k < sides; ++k) {
        around[k] = top_of(surface, prism.neighbours[k]);
    }
    std::array<Post, 6> posts;
    for (int k = 0; k < sides; ++k) {
        const Top& before = around[k == 0 ? sides - 1 : k - 1];
        posts[k] = make_post(prism.corners[k], {&own, &before, &around[k]}, relief);
    }
    for (int k = 0; k < sides; ++k) {
        const Post& end = posts[k + 1 == sides ? 0 : k + 1];
        add_edge(prism, k, posts[k], end, cell < around[k].cell, relief);
    }
    prism.middle = {prism.centre * dot(prism.rim[0].base, prism.centre), prism.rim[0].level_m, 0};
    return prism;
}

glm::dvec3 uphill_m_per_rad(const Planet& planet, Cell cell, const Prism& prism) {
    glm::dvec3 sum(0);
    const std::size_t sides = prism.corners.size();
    for (std::size_t k = 0; k < sides; ++k) {
        const glm::dvec3 step =
            prism.corners[k] + prism.corners[(k + 1) % sides] - 2. * prism.centre;
        const double rise_m = planet.level_m(prism.neighbours[k]) - planet.level_m(cell);
        sum += step * (rise_m / dot(step, step));
    }
    return (sum - prism.centre * dot(sum, prism.centre)) / 3.;
}

} // namespace hexplanet
