#pragma once

#include "world/noise/noise.hpp"
#include "world/tectonics/curves.hpp"
#include "world/tectonics/plates.hpp"

namespace hexplanet {

/// What the plates do at a point. Features run from 0 to about 1, and are there by land and sea
/// alike.
template <class L>
class Crust : Curves<L> {
    using C = Curves<L>;
    using C::band, C::step, C::unit, C::max, C::at_least, C::past_whole;

public:
    using Float = typename L::Float;
    using Point = typename Noise<L>::Point;

    /// What makes one stretch of a boundary differ from the next.
    struct Quirks {
        /// Noise, mostly between -1 and 1, at the scale of a range's length and of its width.
        Float broad, fine;
        /// No feature is drawn narrower than a cell can show.
        float cell_width_rad;
    };

    Float plate{};
    /// The plates' buoyancy, blended across their boundaries.
    Float buoyancy{};
    /// How far the boundaries raise the ground, or lower it, which draws coasts along them.
    Float heave{};
    /// Where plates close: the main range, the high country behind it, and the trench or the plain
    /// before it.
    Float range{}, hinterland{}, trench{}, foreland{};
    /// Where they part: young, high sea floor, the valley down its middle, and the faults across
    /// it.
    Float youth{}, rift{}, fracture{};
    /// A shift across the boundaries that grows with the distance from them. Noise that is shifted
    /// so lies in strips along them.
    Point squeeze{};

    /// Takes a unit vector.
    HEXPLANET_KERNEL Crust(const Plates& plates, const Point& point, const Quirks& quirks) {
        Float closeness[plate_count];
        Float nearest = C::all(-2);
        for (int i = 0; i < plate_count; ++i) {
            closeness[i] = point.dot(plates.all[i].centre);
            plate = closeness[i] > nearest ? C::all(float(i)) : plate;
            nearest = max(nearest, closeness[i]);
        }

        constexpr float blend = 0.22F;
        // A boundary fades out soon after it has met a third plate.
        constexpr float overrun = 0.06F;
        Float total{};
        std::array<bool, plate_count> is_here{};
        for (int i = 0; i < plate_count; ++i) {
            const Float share = at_least(0, closeness[i] - (nearest - blend));
            buoyancy += share * share * plates.all[i].buoyancy;
            total += share * share;
            is_here[i] = L::any_positive(closeness[i] - (nearest - overrun));
        }
        buoyancy /= total;

        for (const Boundary& boundary : plates.boundaries) {
            if (!is_here[boundary.upper] && !is_here[boundary.lower]) {
                continue;
            }
            const Float lead =
                max(closeness[boundary.upper], closeness[boundary.lower]) - (nearest - overrun);
            const Float across = point.dot(boundary.across);
            if (!L::any_positive(C::min(lead, reach_rad - L::abs(across)))) {
                continue;
            }
            // Nothing where it may be skipped, or a point would depend on the others in its vector.
            const Float presence = step(0, overrun, lead) * step(reach_rad, 0.38F, L::abs(across));
            const Float closing = point.dot(boundary.closing);
            const Float along = point.dot(boundary.along);
            if (const Float force = presence * step(0, 0.7F, closing); L::any_positive(force)) {
                collide(boundary, force, across, along, quirks);
            }
            if (const Float force = presence * step(0.2F, -0.15F, closing);
                L::any_positive(force)) {
                part(force, across, along, quirks);
            }
        }
    }

private:
    /// Of any boundary's effects.
    static constexpr float reach_rad = 0.42F;

    /// The union of two features.
    HEXPLANET_KERNEL static void join(Float& feature, Float more) {
        feature += more - feature * more;
    }

    HEXPLANET_KERNEL void collide(const Boundary& boundary, Float force, Float across, Float along,
                                  const Quirks& quirks) {
        // A sinking plate bends in arcs, which bulge towards it.
        const Float phase = past_whole(2.1F * along + boundary.across.x);
        const Float inward = across + 0.03F - 0.22F * phase * phase + 0.012F * quirks.fine;
        const float cell = quirks.cell_width_rad;

        heave +=
            force * ((0.16F + 0.15F * quirks.fine) * band(inward - 0.09F, 0.26F) -
                     0.42F * boundary.sinking * step(0.05F, -0.02F, inward + 0.02F * quirks.fine) *
                         step(-0.36F, -0.05F, inward + 0.05F * quirks.fine));
        // A sinking plate may drag the range out to sea, and open a basin behind it.
        const Float dragged =
            force * boundary.sinking * step(0, -0.25F, quirks.broad + 0.4F * boundary.along.y);
        heave += dragged *
                 ((0.08F + 0.3F * quirks.fine) * band(inward - 0.05F, 0.06F) -
                  (0.5F - 0.5F * quirks.fine) * band(inward - 0.17F + 0.06F * quirks.fine, 0.14F));
        join(foreland, force * band(inward + 0.07F, 0.13F));
        join(trench, force * boundary.sinking * band(inward + 0.004F, 0.011F + 0.7F * cell));

        const Float width = 0.045F + 0.02F * unit(0.5F + quirks.broad) + 0.6F * cell;
        const Float pass =
            band(past_whole(3.4F * along + 0.6F * quirks.broad), 0.02F + 4.2F * cell);
        const Float open = 1.0F - pass * std::min(0.3F + 16 * cell, 0.85F);
        join(range, force * open * band(inward - 0.05F, width));
        const Float depth =
            0.1F + (0.1F - 0.03F * boundary.sinking) * unit(0.5F + 1.5F * quirks.broad);
        join(hinterland,
             (force - dragged) * open *
                 C::ease(1.7F * (1.0F - L::abs(inward - 0.7F * depth - 0.03F) / depth)));
        squeeze.add(force * across * band(across, reach_rad), boundary.across);
    }

    HEXPLANET_KERNEL void part(Float force, Float across, Float along, const Quirks& quirks) {
        heave -= 0.17F * force * band(across, reach_rad);
        // Transform faults cut the ridge into pieces, each shifted sideways.
        const Float pieces = 11.0F * along + 0.5F * quirks.broad;
        const Float piece = lanes::round<Float>(pieces);
        const Float from_crest = L::abs(across + 0.06F * past_whole(0.618F * piece * piece));
        const Float age = C::sqrt(from_crest * (1 / (reach_rad - 0.03F)));
        const Float young =
            force * (0.75F * at_least(0, 1.0F - age) + 0.25F * band(from_crest, 0.06F));
        const Float fault = band(0.5F - L::abs(pieces - piece), 0.03F + 8 * quirks.cell_width_rad);
        fracture = young > youth ? fault * unit(4.0F * young) * unit(0.6F + quirks.fine) : fracture;
        youth = max(youth, young);
        join(rift,
             force * band(across + 0.02F * quirks.fine, 0.014F + 0.6F * quirks.cell_width_rad));
    }
};

} // namespace hexplanet
