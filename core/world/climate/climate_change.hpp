#pragma once

#include <hexplanet/planet.hpp>

#include <functional>
#include <span>
#include <utility>

namespace hexplanet {

/// A cell whose height was edited.
struct Reshaped {
    Cell cell;
    std::int16_t was_m = 0;
    std::int16_t now_m = 0;
};

/// The cells whose climate differs from the generated one once some are reshaped, in id order, as
/// `reshaped` must be too. Each is its generated climate plus the model's difference with and
/// without the edits. It depends on no edit that is more than 40° away.
///
/// Reads only the planet's grid and recipe, and calls the two functions on all threads. Throws
/// Cancelled, but reports no share of the work.
std::vector<std::pair<Cell, CellClimate>>
climate_changes(const Planet& planet, const std::function<std::int16_t(Cell)>& generated_m,
                const std::function<CellClimate(Cell)>& generated_climate,
                std::span<const Reshaped> reshaped, Progress& progress);

} // namespace hexplanet
