#include "world/continents.hpp"

#include <algorithm>

namespace hexplanet {

Continents::Continents(std::string_view seed, double cell_width_rad)
    : warp_{make_octaves(seed, {"warp x", 1.9F, 0.5F, 1}, cell_width_rad),
            make_octaves(seed, {"warp y", 1.9F, 0.5F, 1}, cell_width_rad),
            make_octaves(seed, {"warp z", 1.9F, 0.5F, 1}, cell_width_rad)},
      land_(make_octaves(seed, {"land", 1.25F, 0.53F}, cell_width_rad)),
      belts_(make_octaves(seed, {"belts", 1.7F, 0.5F, 1}, cell_width_rad)),
      ridges_(make_octaves(seed, {"ridges", 5.0F, 0.5F, 7}, cell_width_rad)) {}

struct Continents::Kernel {
    const Continents& field;
    const PointBatch& points;
    PointBatch::Values& out;

    template <class L>
    HEXPLANET_INLINE void run() const {
        using Point = typename Noise<L>::Point;
        constexpr float warp = 0.13F;
        for (std::size_t i = 0; i < points.count; i += L::count) {
            const Point place{L::load(&points.x[i]), L::load(&points.y[i]), L::load(&points.z[i])};
            // Bending space draws round blobs out into peninsulas and gulfs.
            const Point bent{place.x + warp * Noise<L>::fractal(field.warp_[0], place),
                             place.y + warp * Noise<L>::fractal(field.warp_[1], place),
                             place.z + warp * Noise<L>::fractal(field.warp_[2], place)};
            const auto land = Noise<L>::fractal(field.land_, bent);
            // Ranges follow the zero lines of a slow noise, and fade out under the sea.
            const auto belt =
                L::clamp_to_unit(1.0F - 3.5F * L::abs(Noise<L>::fractal(field.belts_, bent)));
            const auto inland = L::clamp_to_unit(4.0F * land + 0.1F);
            const auto ridges = Noise<L>::ridged(field.ridges_, place);
            // Interiors level off, or the widest continent would take all the peaks.
            const auto plain = land - 0.65F * L::clamp_to_unit(land - 0.2F);
            L::store(plain + inland * (0.08F + 0.45F * belt * belt) * ridges, &out[i]);
        }
    }
};

void Continents::heights(const PointBatch& points, PointBatch::Values& out, int lanes) const {
    run_kernel(Kernel{*this, points, out}, lanes);
}

CellArray<std::int16_t> continent_heights(const Grid& grid, std::string_view seed, Stage stage) {
    const Continents continents(seed, grid.cell_width_rad());
    CellArray<std::int16_t> result{std::vector<std::int16_t>(grid.size())};
    for_each_run(grid, PointBatch::capacity, stage, [&](CellRun run) {
        PointBatch::Values heights;
        continents.heights(centres_of(grid, run), heights);
        std::transform(heights.begin(), heights.begin() + run.count, &result[run.first],
                       [](float height) {
                           return static_cast<std::int16_t>(
                               std::clamp(16000 * height - 8000, -32767.0F, 32767.0F));
                       });
    });
    return result;
}

} // namespace hexplanet
