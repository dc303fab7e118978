// The commands that walk on a planet.
#pragma once

#include "cli/options/options.hpp"

#include <hexplanet/routes.hpp>

namespace hexplanet {

struct WalkRequest {
    std::string from;
    /// Of a route.
    std::string to;
    /// Of a range.
    std::string budget;
    Walker walker;
};

/// Throws std::runtime_error if there is no route.
void route_command(const Options& options, const WalkRequest& request);
void reach_command(const Options& options, const WalkRequest& request);

/// Throws std::invalid_argument for text that is not a number from 0 up.
int parse_climb_m(std::string_view text);

} // namespace hexplanet
