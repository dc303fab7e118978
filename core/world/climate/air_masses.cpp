// The steady state of carrying and mixing, by upwind differences and Gauss–Seidel sweeps.
#include "world/climate/air_masses.hpp"

#include "vectors/lanes.hpp"
#include "world/climate/districts.hpp"

namespace hexplanet {
namespace {

constexpr int rows = ClimateMap::rows;
constexpr int columns = ClimateMap::columns;
constexpr int sweeps = 8;

// Rates are for each square that a wind of 1 crosses.
constexpr float mixing = 0.45F;
constexpr float sea_tempers = 0.31F;
constexpr float land_tempers = 0.27F;
constexpr float sea_moistens = 0.13F;
constexpr float land_dries = 0.14F;
constexpr float sinking_dries = 0.25F;
constexpr float cold_keeps = 0.81F;
constexpr float forests_return = 0.32F;
constexpr float halved_at_m = 3100;

/// The three quantities side by side, and a spare lane.
using Air = lanes::Vector<float, 4>;

/// A square's air is `own`, plus these shares of its neighbours'.
struct Balance {
    Air own, west, east, south, north;
};

/// The share of its water that air keeps when it is carried from one height to another.
float share_kept(float from_m, float to_m) {
    const float scale = halved_at_m * halved_at_m;
    return std::min((scale + from_m * from_m) / (scale + to_m * to_m), 1.0F);
}

Balance balance_at(const Geography& geography, const Circulation& wind, float current_c, float lift,
                   int row, int column) {
    const float squeeze = 1 / std::max(ClimateMap::width(row), 0.25F);
    const float east = wind.east(row, column);
    const float north = wind.north(row, column);
    const float sea = geography.sea(row, column);
    const float land = 1 - sea;
    // Where seas are few, the ground's own water stands in for them.
    const float ground = geography.landlocked * 0.06F * (1 + geography.dampness(row, column));
    const float returned = land * (forests_return * lift * lift + std::max(ground, 0.0F));
    const float tempering = sea * sea_tempers + land * land_tempers;
    const float wetting = sea * sea_moistens + returned;
    const float drying = land * (land_dries + sinking_dries * bell(lift, 0, 0.25F)) *
                         (1 - cold_keeps * bell(ClimateMap::width(row), 0, 0.55F));

    const std::array<float, 4> inflows{squeeze * (std::max(east, 0.0F) + mixing * squeeze),
                                       squeeze * (std::max(-east, 0.0F) + mixing * squeeze),
                                       std::max(north, 0.0F) + mixing,
                                       std::max(-north, 0.0F) + mixing};
    const Air share = 1 / (inflows[0] + inflows[1] + inflows[2] + inflows[3] +
                           Air{tempering, tempering, wetting + drying, 1});
    const auto from = [&](int side, int from_row, int from_column) {
        const float kept = share_kept(geography.height_m.around(from_row, from_column),
                                      geography.height_m(row, column));
        return inflows[side] * share * Air{1, 1, kept, 0};
    };
    return {share * Air{sea * sea_tempers, sea * sea_tempers * current_c, wetting, 0},
            from(0, row, column - 1), from(1, row, column + 1), from(2, row - 1, column),
            from(3, row + 1, column)};
}

template <bool eastwards>
void sweep_row(const Balance* balances, Air* air, const Air* south, const Air* north) {
    constexpr int first = eastwards ? 0 : columns - 1;
    constexpr int last = columns - 1 - first;
    constexpr int step = eastwards ? 1 : -1;
    Air behind = air[last];
    for (int at = first; at != last + step; at += step) {
        const Balance& balance = balances[at];
        const Air ahead = air[at == last ? first : at + step];
        const Air rest = balance.own + balance.south * south[at] + balance.north * north[at];
        // The square just done comes last, since the next one waits for it.
        air[at] = behind = eastwards ? rest + balance.east * ahead + balance.west * behind
                                     : rest + balance.west * ahead + balance.east * behind;
    }
}

/// The west, east, south and north of a square, by index.
std::array<int, 4> squares_round(int row, int column) {
    return {row * columns + (column == 0 ? columns - 1 : column - 1),
            row * columns + (column == columns - 1 ? 0 : column + 1),
            std::max(row - 1, 0) * columns + column,
            std::min(row + 1, rows - 1) * columns + column};
}

Air balanced(const Balance& balance, const std::vector<Air>& air, int row, int column) {
    const auto [west, east, south, north] = squares_round(row, column);
    return balance.own + balance.south * air[south] + balance.north * air[north] +
           balance.west * air[west] + balance.east * air[east];
}

/// Balances the air of a district's surroundings, and leaves the rest as it is.
void settle(const District& district, const std::vector<Balance>& balances, std::vector<Air>& air) {
    const std::vector<District::Strip>& strips = district.surroundings;
    for (int sweep = 0; sweep < sweeps / 2; ++sweep) {
        for (std::size_t step = 0; step < strips.size(); ++step) {
            const District::Strip& strip = strips[sweep % 2 == 0 ? step : strips.size() - 1 - step];
            const auto balance = [&](int k) {
                const int column = strip.column(k);
                const int square = strip.row * columns + column;
                air[square] = balanced(balances[square], air, strip.row, column);
            };
            for (int k = 0; k < strip.count; ++k) {
                balance(k);
            }
            for (int k = strip.count - 2; k >= 0; --k) {
                balance(k);
            }
        }
    }
}

} // namespace

// The change obeys the same balances, with what the old air now lacks as its source. Each district
// solves them for its own surroundings, and so knows nothing of what lies further off.
AirMasses AirMasses::after(const Geography& was, const Geography& now, const Circulation& wind,
                           const ClimateMap& current_c, const ClimateMap& lift) const {
    constexpr std::size_t squares = std::size_t{rows} * columns;
    std::vector<Air> air;
    air.reserve(squares);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            air.push_back(Air{maritime(row, column), current_warmth_c(row, column),
                              humidity(row, column), 0});
        }
    }
    const ClimateMap differs = ClimateMap::of([&](int row, int column) {
        return float(was.sea(row, column) != now.sea(row, column) ||
                     was.height_m(row, column) != now.height_m(row, column));
    });
    const ClimateMap stirred = ClimateMap::of([&](int row, int column) {
        return differs(row, column) + differs.around(row, column - 1) +
               differs.around(row, column + 1) + differs.around(row - 1, column) +
               differs.around(row + 1, column);
    });

    std::vector<Balance> balances(squares);
    std::vector<bool> has_balance(squares);
    const auto prepare = [&](int row, int column) {
        const int square = row * columns + column;
        if (has_balance[square]) {
            return;
        }
        has_balance[square] = true;
        const auto balance_on = [&](const Geography& geography) {
            return balance_at(geography, wind, current_c(row, column), lift(row, column), row,
                              column);
        };
        Balance& balance = balances[square] = balance_on(now);
        balance.own = stirred(row, column) > 0 ? balanced(balance, air, row, column) -
                                                     balanced(balance_on(was), air, row, column)
                                               : Air{};
    };

    AirMasses changed = *this;
    std::vector<Air> change(squares);
    for (const District& district : districts()) {
        float stirring = 0;
        district.for_each_around([&](int row, int column) { stirring += stirred(row, column); });
        if (stirring == 0) {
            continue;
        }
        district.for_each_around(prepare);
        settle(district, balances, change);
        for (const auto& [row, column, share] : district.own) {
            const Air part = share * change[row * columns + column];
            changed.maritime(row, column) += part[0];
            changed.current_warmth_c(row, column) += part[1];
            changed.humidity(row, column) += part[2];
        }
        district.for_each_around(
            [&](int row, int column) { change[row * columns + column] = Air{}; });
    }
    return changed;
}

AirMasses::AirMasses(const Geography& geography, const Circulation& wind,
                     const ClimateMap& current_c, const ClimateMap& lift) {
    std::vector<Balance> balances;
    std::vector<Air> air;
    balances.reserve(std::size_t{rows} * columns);
    air.reserve(std::size_t{rows} * columns);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            balances.push_back(balance_at(geography, wind, current_c(row, column),
                                          lift(row, column), row, column));
            const float sea = geography.sea(row, column);
            air.push_back(Air{sea, 0, 0.4F + 0.6F * sea, 0});
        }
    }
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (int step = 0; step < rows; ++step) {
            const int row = sweep % 2 == 0 ? step : rows - 1 - step;
            for (const auto along : {sweep_row<true>, sweep_row<false>}) {
                along(&balances[row * columns], &air[row * columns],
                      &air[std::max(row - 1, 0) * columns],
                      &air[std::min(row + 1, rows - 1) * columns]);
            }
        }
    }
    const auto lane = [&](int k) {
        return ClimateMap::of([&](int row, int column) { return air[row * columns + column][k]; });
    };
    maritime = lane(0);
    current_warmth_c = lane(1);
    humidity = lane(2);
}

} // namespace hexplanet
