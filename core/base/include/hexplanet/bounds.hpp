#pragma once

namespace hexplanet {

/// The degrees at a picture's outer edges. It crosses the date line if `east` is less than `west`.
struct Bounds {
    double west = -180;
    double south = -90;
    double east = 180;
    double north = 90;

    double width_deg() const { return east < west ? east - west + 360 : east - west; }
    friend bool operator==(Bounds, Bounds) = default;
};

} // namespace hexplanet
