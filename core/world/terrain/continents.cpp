#include "world/terrain/continents.hpp"

#include <algorithm>
#include <cmath>

namespace hexplanet {
namespace {

/// The land masses' octaves. Fragmentation moves strength from the widest to the narrowest.
std::vector<Octave> mass_octaves(std::string_view seed, float fragmentation) {
    std::vector<Octave> octaves =
        make_octaves(seed, {"masses", 1.5F, 0.5F + 1.3F * fragmentation * fragmentation, 3}, 0);
    float power = 0;
    for (const Octave& octave : octaves) {
        power += octave.amplitude * octave.amplitude;
    }
    for (Octave& octave : octaves) {
        octave.amplitude /= std::sqrt(power);
    }
    return octaves;
}

} // namespace

Continents::Continents(std::string_view seed, const Traits& traits, double cell_width_rad)
    : plates_(make_plates(seed, static_cast<float>(traits.fragmentation))),
      warp_(make_warp(seed, {"plate warp", 1.7F, 0.45F, 3})),
      masses_(mass_octaves(seed, static_cast<float>(traits.fragmentation))),
      ruggedness_(make_octaves(seed, {"ruggedness", 3.1F, 1, 1}, 0)),
      detail_(make_octaves(seed, {"detail", 7.0F, 0.6F, 7}, cell_width_rad)),
      ridges_(make_octaves(seed, {"ridges", 12.0F, 0.62F, 7}, cell_width_rad)),
      plate_share_(static_cast<float>(0.45 - 0.4 * traits.fragmentation)),
      mountains_(static_cast<float>(traits.mountains)) {
    shore_ = find_shore(traits.ocean.value_or(0));
}

struct Continents::Kernel {
    const Continents& field;
    const PointBatch& points;
    PointBatch::Values& out;
    /// Stops at the ground's broad shape, which is the same at every N.
    bool ground_only = false;

    template <class L>
    HEXPLANET_KERNEL void operator()(L) const {
        for (std::size_t i = 0; i < points.count; i += L::count) {
            L::store(
                height<L>({L::load(&points.x[i]), L::load(&points.y[i]), L::load(&points.z[i])}),
                &out[i]);
        }
    }

    /// 1 on a boundary, falling to 0 at `width` from it.
    template <class L, class Float>
    HEXPLANET_KERNEL static Float band(Float to_boundary, Float width) {
        const Float inside = L::clamp_to_unit(1.0F - to_boundary / width);
        return inside * inside * (3.0F - 2.0F * inside);
    }

    template <class L>
    HEXPLANET_KERNEL typename L::Float height(const typename Noise<L>::Point& place) const {
        using Float = typename L::Float;
        // Bending space curves the boundaries, and draws blobs out into peninsulas and gulfs.
        const auto bent = Noise<L>::warped(field.warp_, 0.17F, place);
        const Crust<L> crust(field.plates_, bent);
        const Float masses = Noise<L>::fractal(field.masses_, bent);
        const Float rugged = L::clamp_to_unit(0.5F + Noise<L>::fractal(field.ruggedness_, place));
        const Float push = L::clamp_to_unit(1.1F * crust.collision + 0.45F);
        const Float broad = band<L>(crust.to_boundary, Float{} + 0.3F);
        // Land under polar ice is land wasted.
        const Float polar = place.y * place.y * place.y * place.y;
        const Float ground = field.plate_share_ * crust.buoyancy + 0.62F * masses +
                             0.12F * push * broad - 0.2F * polar;
        if (ground_only) {
            return ground;
        }

        const Float detail = Noise<L>::fractal(field.detail_, place);
        const Float ridges = Noise<L>::ridged(field.ridges_, place);
        const Float width = (0.07F + 0.05F * rugged) * (0.7F + 0.3F * field.mountains_);
        const Float range = push * band<L>(L::abs(crust.to_boundary + 0.035F * detail), width);
        const Float above = ground - field.shore_;
        // Out at sea a range breaks the surface as an arc of islands.
        const Float arc =
            range * L::clamp_to_unit(-1.0F * above) * (0.15F + 0.65F * ridges + 0.5F * detail);
        const Float coast =
            above + (0.07F + 0.2F * rugged) * detail + 0.8F * arc + 0.06F * range * ridges;

        // Land rises inland ever more slowly, so that the ranges take the peaks. Ridges turned
        // upside down are valleys that join up, and give rivers a way out.
        const Float ashore = lanes::max<typename L::Float>(coast, Float{});
        const Float inland = ashore / (ashore + 0.4F);
        const Float plains = inland * (0.3F + (0.04F + 0.07F * rugged) * (1.2F - ridges + detail));
        const Float plateau = L::clamp_to_unit(4.0F * push * broad * rugged - 1.2F);
        const Float uplift = range * (0.18F + 0.42F * ridges) +
                             push * broad * (0.03F + 0.12F * ridges) + 0.1F * plateau;
        const Float footing =
            L::clamp_to_unit(9.0F * ashore) *
            lanes::max<typename L::Float>(L::clamp_to_unit(1.0F + 3.0F * above), Float{} + 0.3F);
        return 0.5F * lanes::min<typename L::Float>(coast, Float{}) + plains +
               footing * std::min(field.mountains_, 1.0F) * uplift;
    }
};

float Continents::find_shore(double ocean) const {
    const Grid sample(10);
    const PointBatch points = centres_of(sample, {Cell{0}, sample.size()});
    PointBatch::Values ground;
    run_kernel(Kernel{*this, points, ground, true});
    std::sort(ground.begin(), ground.begin() + points.count);
    const auto rank = static_cast<std::size_t>(ocean * static_cast<double>(points.count - 1));
    // Detail digs below the lowest ground, which must stay dry on a planet with no sea.
    return ground[rank] - static_cast<float>(std::max(0.3 - 6 * ocean, 0.0));
}

void Continents::heights(const PointBatch& points, PointBatch::Values& out, int lanes) const {
    run_kernel(Kernel{*this, points, out}, lanes);
}

CellArray<std::int16_t> continent_heights(const Grid& grid, std::string_view seed,
                                          const Traits& traits, ProgressSlice slice) {
    const Continents continents(seed, traits, grid.cell_width_rad());
    CellArray<std::int16_t> result{std::vector<std::int16_t>(grid.size())};
    for_each_run(grid, PointBatch::capacity, slice, [&](CellRun run) {
        PointBatch::Values heights;
        continents.heights(centres_of(grid, run), heights);
        std::transform(
            heights.begin(), heights.begin() + run.count, &result[run.first], [](float height) {
                return static_cast<std::int16_t>(std::clamp(16000 * height, -32767.0F, 32767.0F));
            });
    });
    return result;
}

} // namespace hexplanet
