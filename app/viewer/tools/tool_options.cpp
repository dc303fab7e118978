#include "viewer/tools/tool_options.hpp"

#include <algorithm>
#include <cmath>

namespace hexplanet {

void ToolOption::WholeNumber::slide_to(double wanted) const {
    const double step =
        is_logarithmic && wanted > 100 ? std::pow(10, std::floor(std::log10(wanted)) - 1) : 1;
    value =
        std::clamp(static_cast<int>(std::lround(std::round(wanted / step) * step)), least, most);
}

bool ToolOption::WholeNumber::resize(std::string_view typed) const {
    constexpr double growth = 1.25;
    if (typed == "," || typed == "<") {
        slide_to(std::min(value / growth, value - 1.));
    } else if (typed == "." || typed == ">") {
        slide_to(std::max(value * growth, value + 1.));
    } else {
        return false;
    }
    return true;
}

} // namespace hexplanet
