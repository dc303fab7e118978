// Rings and disks, without searching. Each unfolding puts an image of the centre in the plane of a
// face, and the disk's part of that face is the union of the hexagons around those images.
#include "grid/unfolding.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

namespace hexplanet {
namespace {

using namespace icosahedron;

/// The whole numbers from `low` to `high`, both included.
struct Interval {
    int low = 0;
    int high = -1;

    bool empty() const { return low > high; }
    int size() const { return high - low + 1; }
    Interval operator&(Interval other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
};

/// The lattice points origin + t·step, for t in `along`, with `step` one of the six unit steps.
struct Segment {
    PlanePoint origin;
    PlanePoint step;
    Interval along;
};

/// The lattice points within bounds on each of the three axes: a hexagon, or what is left of one.
struct Patch {
    Interval x;
    Interval y;
    Interval x_minus_y;

    static Patch around(PlanePoint centre, int radius) {
        const auto near = [&](int middle) { return Interval{middle - radius, middle + radius}; };
        return {near(centre.x), near(centre.y), near(centre.x - centre.y)};
    }

    Patch operator&(const Patch& other) const {
        return {x & other.x, y & other.y, x_minus_y & other.x_minus_y};
    }

    /// The values of y that have points.
    Interval rows() const {
        if (x.empty() || x_minus_y.empty()) {
            return {};
        }
        return y & Interval{x.low - x_minus_y.high, x.high - x_minus_y.low};
    }

    Segment row(int at) const {
        return {{0, at}, {1, 0}, x & Interval{x_minus_y.low + at, x_minus_y.high + at}};
    }

    /// The part of the segment that lies in the patch.
    Interval clip(const Segment& segment) const {
        const auto within = [&](Interval bounds, int start, int slope) {
            const Interval ahead{bounds.low - start, bounds.high - start};
            if (slope == 0) {
                return (ahead & Interval{0, 0}).empty() ? Interval{} : segment.along;
            }
            return slope > 0 ? ahead : Interval{-ahead.high, -ahead.low};
        };
        const auto [origin, step, along] = segment;
        return along & within(x, origin.x, step.x) & within(y, origin.y, step.y) &
               within(x_minus_y, origin.x - origin.y, step.x - step.y);
    }
};

/// Cells whose ids are evenly spaced.
struct Run {
    std::uint32_t first_id = 0;
    int count = 1;
    int stride = 1;
};

/// A face in the (i,j) plane of its square, with the images of a centre that reach it.
class FaceView {
public:
    FaceView(int n, int face, const FacePoint& centre, int radius)
        : n_(n), square_(face / 2), radius_(radius) {
        const bool mirrored = face % 2 == 1;
        owned_ = {{0, n - 1}, {0, n - 1}, mirrored ? Interval{-n, -1} : Interval{0, n}};
        for (const Unfolding& unfolding : unfoldings_between(face, centre.face)) {
            const PlanePoint laid = unfolding.last().place(centre.shares);
            const PlanePoint image = mirrored ? PlanePoint{laid.y, laid.x} : laid;
            if (!reach_of(image).rows().empty()) {
                images_[image_count_++] = image;
            }
        }
    }

    template <class Visit>
    void visit_disk(const Visit& visit) const {
        for (int image = 0; image < image_count_; ++image) {
            const Patch reach = reach_of(images_[image]);
            const Interval rows = reach.rows();
            for (int row = rows.low; row <= rows.high; ++row) {
                visit_unclaimed(reach.row(row), image, 0, image, visit);
            }
        }
    }

    /// Needs a radius of at least 1.
    template <class Visit>
    void visit_ring(const Visit& visit) const {
        for (int image = 0; image < image_count_; ++image) {
            const auto [x, y] = images_[image];
            for (std::size_t k = 0; k < Grid::directions.size(); ++k) {
                const auto [out_x, out_y] = Grid::directions[k];
                const auto [on_x, on_y] = Grid::directions[(k + 2) % Grid::directions.size()];
                Segment side{
                    {x + radius_ * out_x, y + radius_ * out_y}, {on_x, on_y}, {0, radius_ - 1}};
                side.along = owned_.clip(side);
                visit_unclaimed(side, image, 0, image_count_, visit);
            }
        }
    }

private:
    Patch reach_of(PlanePoint image) const { return owned_ & Patch::around(image, radius_); }

    /// Visits what the images from `rival` up to `rivals_end` leave of a segment of `image`.
    /// A rival takes the cells inside its hexagon, and an earlier one those on its border too.
    template <class Visit>
    void visit_unclaimed(const Segment& segment, int image, int rival, int rivals_end,
                         const Visit& visit) const {
        const auto [origin, step, along] = segment;
        if (along.empty()) {
            return;
        }
        for (; rival < rivals_end; ++rival) {
            const int claim = rival < image ? radius_ : radius_ - 1;
            const Interval taken = Patch::around(images_[rival], claim).clip(segment);
            if (!taken.empty()) {
                for (const Interval left :
                     {Interval{along.low, taken.low - 1}, Interval{taken.high + 1, along.high}}) {
                    visit_unclaimed({origin, step, left}, image, rival + 1, rivals_end, visit);
                }
                return;
            }
        }
        const Node first{square_, origin.x + along.low * step.x, origin.y + along.low * step.y};
        visit(Run{owned_id(first, n_), along.size(), step.y * n_ + step.x});
    }

    int n_;
    int square_;
    int radius_;
    /// The nodes that are this face's own, so that no cell comes from two faces.
    Patch owned_;
    std::array<PlanePoint, max_unfoldings> images_;
    int image_count_ = 0;
};

template <class Visit>
void for_each_face(int n, Cell centre, int radius, const Visit& visit) {
    const FacePoint point = face_point(node_of(centre, n), n);
    for (int face = 0; face < face_count; ++face) {
        visit(FaceView(n, face, point, radius));
    }
}

/// Visits each cell of a disk once.
template <class Visit>
void for_each_disk_run(const Grid& grid, Cell centre, int radius, const Visit& visit) {
    const int n = grid.n();
    const auto [r, s, t] = grid.coords(centre);
    // Most small disks lie on one sheet, where they are plain hexagons.
    if (std::min({r, n - 1 - r, s, 2 * n - 1 - s}) >= radius) {
        const Patch hexagon = Patch::around({0, 0}, radius);
        for (int row = -radius; row <= radius; ++row) {
            const Interval along = hexagon.row(row).along;
            visit(Run{centre.id + row * n + along.low, along.size()});
        }
        return;
    }
    for_each_face(n, centre, radius, [&](const FaceView& face) { face.visit_disk(visit); });
    for (const Cell pole : {grid.south_pole(), grid.north_pole()}) {
        if (grid.distance(centre, pole) <= radius) {
            visit(Run{pole.id});
        }
    }
}

/// Lowers a radius that is beyond every cell, so that no sum overflows.
int usable_radius(int radius, int n) {
    if (radius < 0) {
        throw std::out_of_range("the radius " + std::to_string(radius) +
                                " is negative; use 0 or more steps");
    }
    return std::min(radius, 3 * n + 1);
}

/// At least the number of cells in a disk. Refuses one that has too many.
std::size_t room_for_disk(const Grid& grid, Cell centre, int radius) {
    const auto k = static_cast<std::size_t>(radius);
    // Pentagons only take cells away from the flat hexagon.
    const std::size_t most = std::min(3 * k * (k + 1) + 1, grid.size());
    if (most <= Grid::max_disk_cells) {
        return most;
    }
    std::size_t count = 0;
    for_each_disk_run(grid, centre, radius, [&](Run run) { count += run.count; });
    if (count > Grid::max_disk_cells) {
        throw std::out_of_range("the disk has " + std::to_string(count) +
                                " cells and the limit is " + std::to_string(Grid::max_disk_cells) +
                                "; use a smaller radius, or take it ring by ring");
    }
    return count;
}

/// Returns the end of what it wrote.
Cell* write_run(Run run, Cell* out) {
    for (int k = 0; k < run.count; ++k, run.first_id += run.stride) {
        out[k].id = run.first_id;
    }
    return out + run.count;
}

} // namespace

void Grid::ring(Cell centre, int radius, std::vector<Cell>& out) const {
    require(centre);
    radius = usable_radius(radius, n_);
    if (radius == 0) {
        out.assign(1, centre);
        return;
    }
    out.clear();
    const auto append = [&](Run run) {
        const std::size_t written = out.size();
        out.resize(written + run.count);
        write_run(run, &out[written]);
    };
    for_each_face(n_, centre, radius, [&](const FaceView& face) { face.visit_ring(append); });
    for (const Cell pole : {south_pole(), north_pole()}) {
        if (distance(centre, pole) == radius) {
            out.push_back(pole);
        }
    }
}

void Grid::disk(Cell centre, int radius, std::vector<Cell>& out) const {
    require(centre);
    radius = usable_radius(radius, n_);
    out.resize(room_for_disk(*this, centre, radius));
    Cell* end = out.data();
    Cell* centre_slot = end;
    for_each_disk_run(*this, centre, radius, [&](Run run) {
        if (const std::uint32_t ahead = centre.id - run.first_id; std::cmp_less(ahead, run.count)) {
            centre_slot = end + ahead;
        }
        end = write_run(run, end);
    });
    std::swap(out.front(), *centre_slot);
    out.resize(end - out.data());
}

std::vector<Cell> Grid::ring(Cell centre, int radius) const {
    std::vector<Cell> cells;
    ring(centre, radius, cells);
    return cells;
}

std::vector<Cell> Grid::disk(Cell centre, int radius) const {
    std::vector<Cell> cells;
    disk(centre, radius, cells);
    return cells;
}

} // namespace hexplanet
