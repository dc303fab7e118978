#pragma once

#include "world/erosion/land.hpp"
#include "world/tectonics/continents.hpp"

namespace hexplanet {

/// What decides a seed's heights, once its coasts are known.
struct Geology {
    std::vector<VolcanoChain> volcanoes;
    /// Where it is high, old shields stand as tablelands. Where it is low, there are basins and
    /// wide shelves.
    std::vector<Octave> uplands;
    /// Worn ranges follow the lines where it is 0, along which earlier plates met.
    std::vector<Octave> sutures;
    std::vector<Octave> ridges;
    std::vector<Octave> basins;
    std::vector<Octave> seamounts;
    float mountains;
    /// The sine of the latitude that the ice ages reached.
    float ice_edge;
    /// How far ridges run out to sea as capes and islands.
    float capes = 0.1F;

    Geology(std::string_view seed, const Traits& traits, const Plates& plates);
};

/// The heights and the rock at a site.
template <class L>
class Bedrock : Curves<L> {
    using C = Curves<L>;
    using C::band, C::step, C::unit, C::mix, C::max, C::at_least;
    using Float = typename L::Float;

public:
    /// `north` is the sine of the latitude.
    HEXPLANET_KERNEL Bedrock(const Geology& geology, const Site<L>& site, Float freeboard,
                             Float north, float cell_width_rad)
        : geology_(geology), site_(site), crust_(site.crust),
          volcanic_(geology.volcanoes, site.place, cell_width_rad),
          uplift_(Noise<L>::fractal(geology.uplands, site.bent)),
          seamounts_(Noise<L>::fractal(geology.seamounts, site.place)) {
        const Float suture = Noise<L>::fractal(geology.sutures, site.bent);
        const auto strip = [&](Float along_axis, Float squeeze) HEXPLANET_INLINE {
            return 0.7F * along_axis + 1.8F * squeeze + 0.15F * suture;
        };
        ridges_ = Noise<L>::ridged(shown(geology.ridges, cell_width_rad),
                                   {strip(site.place.x, crust_.squeeze.x),
                                    strip(site.place.y, crust_.squeeze.y),
                                    strip(site.place.z, crust_.squeeze.z)});
        // Whole, the crests would close into rings.
        ridges_ *= unit(0.9F + 0.6F * site.detail + 0.3F * seamounts_);
        freeboard_ = C::min(freeboard + geology.capes * (ridges_ - 0.7F) *
                                            max(crust_.range, site.rugged * site.rugged),
                            2.5F * site.leeway);
        // Rifts open in swollen ground.
        upland_ =
            step(0.05F, 0.4F, uplift_ + 0.3F * site.detail + 0.7F * crust_.youth - crust_.foreland);
        const Float across_old = suture + 0.07F * site.detail;
        const Float folds = 2.0F * L::abs(C::past_whole(9.0F * across_old + site.detail));
        old_range_ = C::ease(1.3F * (1.0F - L::abs(across_old) * (1 / 0.2F))) *
                     step(0.1F, -0.2F, site.province) *
                     (1.0F - folds * std::max(0.6F - 12 * cell_width_rad, 0.0F));
        const Float crests = at_least(0, ridges_ - 0.72F);
        blocks_ = 1.5F * crests * step(0.05F, 0.5F, site.province + 0.4F * site.detail);
        ice_ = step(-0.07F, 0.1F, L::abs(north) + 0.12F * site.province - geology.ice_edge);
        // Where the crust sags, silt levels it and lakes may gather.
        sag_ = max(crust_.rift * unit(0.55F + 1.5F * site.detail),
                   step(0.5F, 0.85F,
                        Noise<L>::fractal(geology.basins, site.bent) + 0.35F * site.detail +
                            0.25F * (ridges_ - 0.7F) + 0.17F * ice_ + 2 * cell_width_rad)) *
               (1.0F - unit(3.0F * max(crust_.range, crust_.hinterland)));
        plateau_ = step(0.55F, 0.95F, crust_.hinterland * (0.15F + site.rugged)) *
                   step(0.08F, 0.3F, freeboard);
    }

    HEXPLANET_KERNEL LandLanes<L> land() const {
        const Float ground_m = freeboard_ > 0.0F ? land_m() : sea_floor_m();
        const Float cone = C::ease(1.1F * volcanic_.climb) * step(0, 0.02F, site_.leeway);
        const Float height_m = max(ground_m, mix(ground_m, volcanic_.summit_m, cone));
        const Float root = C::sqrt(L::abs(height_m)) * root_height_scale;

        const Float young = unit(max(crust_.range, 0.7F * crust_.hinterland * unit(ridges_)) *
                                 (1.0F - 0.75F * plateau_ * (1.0F - crust_.range)));
        const Float scarp = 4.0F * upland_ * (1.0F - upland_);
        const Float hills = 0.035F + 0.08F * site_.rugged + 0.07F * upland_ + 0.14F * scarp;
        const Float peaks = max(0.8F * young, 2.2F * plateau_ * (1.0F - plateau_)) +
                            0.27F * old_range_ + 0.5F * max(cone, blocks_);
        const Float unsilted = 1.0F - 0.9F * unit(3.0F * sag_);
        const Float on_land =
            unsilted * (hills * (1.0F - 0.6F * max(crust_.foreland, 0.7F * ice_)) +
                        std::min(geology_.mountains, 1.0F) * peaks);
        const Float at_sea = 0.06F + 1.3F * crust_.youth + 0.7F * young + volcanic_.swell + blocks_;
        return {.root_height = height_m > 0.0F ? root : -root,
                .relief = 255.0F * unit(mix(at_sea, on_land, step(-0.15F, -0.03F, freeboard_))),
                // Rugged coasts are drowned a little everywhere, since the ice melted.
                .ice = 255.0F *
                       max(ice_, 0.4F * step(0, 0.5F, site_.province) *
                                     (1.0F - unit(2.0F * peaks)) * step(0.25F, 0.1F, freeboard_)),
                .sinking = 100.0F * sag_ * step(0.05F, 0.2F, freeboard_),
                .beds = 255.0F * step(0, 0.5F, upland_) * (1.0F - unit(2.0F * peaks)) *
                        (1.0F - ice_) * unsilted,
                .plate = crust_.plate};
    }

private:
    HEXPLANET_KERNEL Float land_m() const {
        const Float ashore = at_least(0, freeboard_);
        const Float inland = ashore / (ashore + 0.35F);
        const Float plains_m = 40.0F * unit(12.0F * ashore) +
                               inland * (380.0F + 200.0F * site_.detail) +
                               upland_ * step(0, 0.16F, ashore) * (620.0F + 300.0F * site_.detail);
        const Float young_m = crust_.range * (1700.0F + 2100.0F * ridges_) +
                              crust_.hinterland * (150.0F + 1200.0F * ridges_ * ridges_);
        const Float ranges_m = mix(young_m, 4200.0F + 0.25F * young_m, plateau_) +
                               old_range_ * (800.0F + 700.0F * ridges_) + 1700.0F * blocks_ +
                               700.0F * volcanic_.swell * volcanic_.swell;
        return plains_m + step(-0.01F, 0.08F, ashore) * geology_.mountains * ranges_m;
    }

    HEXPLANET_KERNEL Float sea_floor_m() const {
        constexpr float shelf_edge_m = 140;
        const Float afloat = at_least(0, -freeboard_);
        // Coasts have no shelf where a plate sinks under them.
        const Float shelf =
            (0.014F + 0.17F * step(0.1F, -0.45F, uplift_) * step(-0.7F, 0.4F, crust_.buoyancy)) *
            (1.0F - unit(2.0F * (crust_.hinterland + crust_.range))) * step(0, 0.06F, site_.leeway);
        const Float past_shelf = afloat - shelf;
        const Float deep =
            0.65F * step(0, 0.06F, past_shelf) + 0.35F * step(0.02F, 0.18F, past_shelf);
        const Float seamount_m =
            7000.0F * at_least(0, seamounts_ - 0.72F + 0.4F * site_.rugged * site_.rugged +
                                      0.3F * volcanic_.swell);
        // The edges of continents break up into banks and troughs.
        const Float margin = site_.rugged * step(0.4F, 0.1F, afloat);
        const Float abyss_m =
            5700.0F - 3900.0F * crust_.youth + 250.0F * crust_.rift + 900.0F * crust_.fracture -
            350.0F * uplift_ - (260.0F + 900.0F * margin) * site_.detail -
            (1500.0F * margin + 1500.0F * crust_.hinterland) * ridges_ * ridges_ + 500.0F * margin -
            800.0F * volcanic_.swell - 700.0F * old_range_ * ridges_ - seamount_m;
        const Float floor_m = -shelf_edge_m * unit(afloat / (shelf + 0.01F)) -
                              deep * at_least(300, abyss_m - shelf_edge_m) -
                              3400.0F * crust_.trench * step(0, 0.06F, afloat);
        // Out at sea a range breaks the surface as an arc of islands.
        const Float arc_m =
            -1300.0F + 1700.0F * ridges_ + 1500.0F * site_.detail + 900.0F * seamounts_;
        return mix(floor_m, arc_m,
                   step(0.1F, 1, crust_.range) * step(0, 0.05F, afloat) *
                       step(0, 0.1F, site_.leeway));
    }

    const Geology& geology_;
    const Site<L>& site_;
    const Crust<L>& crust_;
    Volcanic<L> volcanic_;
    Float freeboard_{};
    /// Noise, mostly between -1 and 1.
    Float uplift_, seamounts_;
    /// From 0 to about 1.5, in strips along the ranges.
    Float ridges_{};
    /// Each from 0 to 1.
    Float upland_{}, old_range_{}, blocks_{}, plateau_{}, sag_{}, ice_{};
};

} // namespace hexplanet
