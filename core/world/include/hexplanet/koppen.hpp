#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace hexplanet {

/// A Köppen–Geiger class. The numbers are stored in files.
// clang-format off
enum class Koppen : std::uint8_t {
    af, am, aw,
    bwh, bwk, bsh, bsk,
    cfa, cfb, cfc, csa, csb, csc, cwa, cwb, cwc,
    dfa, dfb, dfc, dfd, dsa, dsb, dsc, dsd, dwa, dwb, dwc, dwd,
    et, ef,
};
// clang-format on

/// Such as "Cfb", indexed by the enum.
std::span<const std::string_view> koppen_names();

} // namespace hexplanet
