// Lines: straight in the plane of an unfolding, and folded back onto the faces.
#include "grid/unfolding.hpp"

#include <algorithm>
#include <utility>

namespace hexplanet {
namespace {

using namespace icosahedron;

/// Of the unfoldings with the fewest steps, the one whose ends are nearest as the crow flies.
/// Another with as few steps may pass on the wrong side of a pentagon, and so leave its faces.
const Unfolding& straightest_unfolding(const FacePoint& from, const FacePoint& to) {
    const auto lengths = [&](const Unfolding& unfolding) {
        const PlanePoint offset =
            unfolding.last().place(to.shares) - unfolding.first().place(from.shares);
        const std::int64_t x = offset.x;
        const std::int64_t y = offset.y;
        return std::pair{step_count(offset), x * x - x * y + y * y};
    };
    return *std::ranges::min_element(unfoldings_between(from.face, to.face), {}, lengths);
}

/// The inverse of LaidFace::place(). A point off the face has a negative share.
FacePoint fold(const LaidFace& laid, PlanePoint point, int n) {
    const auto cross = [](PlanePoint a, PlanePoint b) { return a.x * b.y - a.y * b.x; };
    const PlanePoint to_second = laid.place({-1, 1, 0});
    const PlanePoint to_third = laid.place({-1, 0, 1});
    const PlanePoint offset = point - laid.place({n, 0, 0});
    const int handedness = cross(to_second, to_third);
    const int second = handedness * cross(offset, to_third);
    const int third = handedness * cross(to_second, offset);
    return {laid.face, {n - second - third, second, third}};
}

/// One coordinate of a line's points, as the nearest whole number. Halves always go up, which
/// keeps the two coordinates on one node.
class RoundedWalk {
public:
    RoundedWalk(int from, int to, int step_total)
        : value_(from), excess_(step_total), gain_(2 * (to - from)), unit_(2 * step_total) {}

    int value() const { return value_; }

    void advance() {
        excess_ += gain_;
        const int carry = (excess_ >= unit_ ? 1 : 0) - (excess_ < 0 ? 1 : 0);
        excess_ -= carry * unit_;
        value_ += carry;
    }

private:
    int value_;
    int excess_;
    int gain_;
    int unit_;
};

} // namespace

void Grid::line(Cell from, Cell to, std::vector<Cell>& out) const {
    require(from);
    require(to);
    // Starting from the lower id settles every tie alike in both directions.
    const FacePoint low = face_point(node_of(std::min(from, to), n_), n_);
    const FacePoint high = face_point(node_of(std::max(from, to), n_), n_);
    const Unfolding& unfolding = straightest_unfolding(low, high);
    const PlanePoint start = unfolding.first().place(low.shares);
    const PlanePoint end = unfolding.last().place(high.shares);
    const int step_total = step_count(end - start);

    RoundedWalk x(start.x, end.x, step_total);
    RoundedWalk y(start.y, end.y, step_total);
    const LaidFace* face = &unfolding.first();
    out.resize(step_total + 1);
    for (Cell& next : out) {
        FacePoint point = fold(*face, {x.value(), y.value()}, n_);
        while (std::ranges::min(point.shares) < 0 && face != &unfolding.last()) {
            point = fold(*++face, {x.value(), y.value()}, n_);
        }
        next = cell(node_of(point));
        x.advance();
        y.advance();
    }
    if (to < from) {
        std::ranges::reverse(out);
    }
}

std::vector<Cell> Grid::line(Cell from, Cell to) const {
    std::vector<Cell> cells;
    line(from, to, cells);
    return cells;
}

} // namespace hexplanet
