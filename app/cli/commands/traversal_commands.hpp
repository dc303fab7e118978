// The commands that list cells of the grid. They build no planet.
#pragma once

#include "cli/options/options.hpp"

namespace hexplanet {

struct LineRequest {
    std::string from;
    std::string to;
};
void line_command(const Options& options, const LineRequest& request);

struct AroundRequest {
    std::string centre;
    std::string radius;
};
void ring_command(const Options& options, const AroundRequest& request);
void disk_command(const Options& options, const AroundRequest& request);

} // namespace hexplanet
