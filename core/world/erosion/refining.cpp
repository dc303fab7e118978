#include "world/erosion/refining.hpp"

#include "world/noise/noise_field.hpp"
#include "world/tectonics/curves.hpp"

namespace hexplanet {
namespace {

/// In coarse cells. More would break the valleys up.
constexpr double warp_reach = 0.38;

/// The root heights by which noise of 1 lifts the land.
template <class L, class Float = typename L::Float>
HEXPLANET_KERNEL Float bumpiness(const LandLanes<L>& land, float unworn) {
    using C = Curves<L>;
    // Steep coasts are ragged; low ones are swept smooth.
    const Float shore = C::at_least(0, 1.0F - L::abs(land.root_height) * (1.0F / 2500));
    return 130.0F + land.relief * (2.0F + 13.0F * shore + 9 * unworn * C::unit(land.root_height));
}

} // namespace

LandBatch Refinement::sample(const PointBatch& points) const {
    const auto reach_rad = static_cast<float>(warp_reach * coarse.grid().cell_width_rad());
    LandBatch out;
    run_kernel<vectors_only>([&]<class L>(L) HEXPLANET_INLINE {
        using C = Curves<L>;
        // Three short loops, since the processor cannot overlap the turns of one long one.
        PointBatch warped;
        PointBatch::Values bumps;
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const auto point = point_of<L>(points, i).turned(turn);
            const auto [x, y, z, bump] = Noise<L>::four(noise, point);
            L::store(point.x + reach_rad * x, &warped.x[i]);
            L::store(point.y + reach_rad * y, &warped.y[i]);
            L::store(point.z + reach_rad * z, &warped.z[i]);
            L::store(bump, &bumps[i]);
        }
        std::array<LandMap::Spot<L>, PointBatch::capacity / L::count> spots;
        for (std::size_t i = 0; i < points.count; i += L::count) {
            spots[i / L::count] = coarse.find<L>(point_of<L>(warped, i));
        }
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const auto bump = L::load(&bumps[i]);
            LandLanes<L> land = coarse.at(spots[i / L::count]);
            land.root_height += scale * bump * bumpiness(land, unworn);
            // Ice leaves the ground pitted.
            land.sinking = C::at_least(0, C::at_most(255, land.sinking - 0.12F * land.ice * bump));
            land.store(out, i);
        }
    });
    return out;
}

} // namespace hexplanet
