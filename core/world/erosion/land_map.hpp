#pragma once

#include "grid/estimate.hpp"
#include "world/erosion/land.hpp"
#include "world/noise/noise.hpp"

namespace hexplanet {

/// Land that can be read at any point, by blending the three nearest cells. It needs the even
/// layout.
class LandMap {
public:
    explicit LandMap(const Land& land);

    const Grid& grid() const { return grid_; }

    PointBatch::Values root_heights_at(const PointBatch& points) const;

    /// The node at the low corner of a rhombus, and the shares of the way across it.
    template <class L>
    struct Spot {
        typename L::Bits first;
        typename L::Float past_i, past_j;
    };

    /// Takes vectors of any length.
    template <class L>
    HEXPLANET_KERNEL Spot<L> find(const typename Noise<L>::Point& point) const {
        using Float = typename L::Float;
        using Bits = typename L::Bits;
        estimate::OnFace<Float> face =
            estimate::project(estimate::in_wedge<Float>(point.x, point.y, point.z));
        estimate::invert_even(face.low, face.side, face.high);
        const auto n = static_cast<float>(grid_.n());
        const Float i = n * (face.above_diagonal ? face.high : 1.0F - face.low);
        const Float j = n * (face.above_diagonal ? 1.0F - face.low : face.high);
        // Rounding may put a point just outside its square.
        const Bits column = L::truncate(lanes::min<Float>(i, Float{} + (n - 1)));
        const Bits row = L::truncate(lanes::min<Float>(j, Float{} + (n - 1)));
        return {(L::truncate(face.square) * side() + row) * side() + column,
                i - L::to_float(column), j - L::to_float(row)};
    }

    template <class L>
    HEXPLANET_KERNEL LandLanes<L> at(const Spot<L>& spot) const {
        using Float = typename L::Float;
        using Bits = typename L::Bits;
        const auto [first, past_i, past_j] = spot;
        const Bits corners[3] = {first, past_j > past_i ? first + side() : first + 1,
                                 first + side() + 1};
        const Float weights[3] = {1.0F - lanes::max<Float>(past_i, past_j), L::abs(past_i - past_j),
                                  lanes::min<Float>(past_i, past_j)};
        LandLanes<L> land;
        Float most{};
#pragma GCC unroll 3
        for (int k = 0; k < 3; ++k) {
            const Bits ground = lanes::from<Bits>(
                [&](int lane) HEXPLANET_INLINE { return nodes_[corners[k][lane]].ground; });
            const Bits rock = lanes::from<Bits>(
                [&](int lane) HEXPLANET_INLINE { return nodes_[corners[k][lane]].rock; });
            land.root_height += weights[k] * L::to_float((Bits)((typename L::Int)ground >> 16));
            land.relief += weights[k] * L::to_float(rock & 255U);
            land.ice += weights[k] * L::to_float(rock >> 8 & 255U);
            land.sinking += weights[k] * L::to_float(rock >> 16 & 255U);
            land.beds += weights[k] * L::to_float(rock >> 24);
            land.plate = weights[k] > most ? L::to_float(ground & 255U) : land.plate;
            most = lanes::max<Float>(most, weights[k]);
        }
        return land;
    }

private:
    std::uint32_t side() const {
        return grid_.n() + 1;
    }

    struct Words {
        /// The root height above the plate.
        std::uint32_t ground;
        std::uint32_t rock;
    };

    Grid grid_;
    /// By square, row and column, with all four borders of each square, so that there are no seams.
    std::vector<Words> nodes_;
};

} // namespace hexplanet
