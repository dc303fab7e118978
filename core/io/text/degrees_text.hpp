// Latitudes and longitudes as people write them.
#pragma once

#include <optional>
#include <string_view>

namespace hexplanet {

struct WrittenAngle {
    /// Finite; negative to the south and the west.
    double degrees = 0;
    /// N, S, E, W, or 0 if it has none.
    char hemisphere = 0;
};

/// Reads the whole of -33.9, −33,9°, 33.9 S, S33.9, 33°54'0"S, S 33° 54.000, -33:54 or 33 54 S.
std::optional<WrittenAngle> read_angle(std::string_view text);

/// Whether a spreadsheet of some country takes the text as a number: -1 234,5, +3e-4 or -5%.
bool is_number(std::string_view text);

/// Without the spaces around it, including those that do not break.
std::string_view without_spaces(std::string_view text);

} // namespace hexplanet
