#pragma once

#include "mesh/solids/construction.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace hexplanet {

/// Reads names with commas between them. Throws std::invalid_argument.
std::vector<Step> parse_steps(std::string_view text);

struct ConstructRequest {
    std::vector<std::string> steps;
    std::optional<std::filesystem::path> output;
};
void construct_command(const ConstructRequest& request);

} // namespace hexplanet
