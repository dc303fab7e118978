#pragma once

#include <hexplanet/bounds.hpp>
#include <hexplanet/grid.hpp>

#include <cmath>

namespace hexplanet {

/// The part of the globe that an equirectangular image covers.
struct Extent {
    double left_edge_deg = -180;
    double width_deg = 360;
    double north_deg = 90;
    double height_deg = 180;

    static Extent of(Bounds bounds) {
        return {bounds.west, bounds.width_deg(), bounds.north, bounds.north - bounds.south};
    }

    bool goes_round() const { return width_deg == 360; }
    bool is_whole() const { return goes_round() && height_deg == 180; }
    double share_of_globe() const {
        const auto sine = [](double lat) { return to_direction({lat, 0}).y; };
        return width_deg / 360 * (sine(north_deg) - sine(north_deg - height_deg)) / 2;
    }
    bool contains(LatLon place) const {
        return place.lat <= north_deg && place.lat >= north_deg - height_deg &&
               2 * std::abs(std::remainder(place.lon - left_edge_deg - width_deg / 2, 360)) <=
                   width_deg;
    }
    /// The place at some shares of the width and height, from the top left corner.
    LatLon at(double across, double down) const {
        return {north_deg - down * height_deg, left_edge_deg + across * width_deg};
    }
    friend bool operator==(Extent, Extent) = default;
};

} // namespace hexplanet
