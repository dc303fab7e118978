#include <hexplanet/koppen.hpp>

namespace hexplanet {

std::span<const std::string_view> koppen_names() {
    static constexpr std::string_view names[] = {
        "Af",  "Am",  "Aw",  "BWh", "BWk", "BSh", "BSk", "Cfa", "Cfb", "Cfc",
        "Csa", "Csb", "Csc", "Cwa", "Cwb", "Cwc", "Dfa", "Dfb", "Dfc", "Dfd",
        "Dsa", "Dsb", "Dsc", "Dsd", "Dwa", "Dwb", "Dwc", "Dwd", "ET",  "EF"};
    return names;
}

} // namespace hexplanet
