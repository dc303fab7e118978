#pragma once

#include "render/view_options.hpp"

#include <hexplanet/recipe.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hexplanet {

/// What every command accepts.
struct Options {
    /// Without its files: load_recipe() adds them.
    Recipe recipe;
    std::optional<std::filesystem::path> heightmap_file;
    std::optional<std::filesystem::path> tiles_file;
    std::optional<int> threads;
    ViewOptions view;
};

/// One option that every command accepts: its help, and how to read its value.
struct OptionSpec {
    std::string name;
    std::string value_name;
    std::string example;
    std::string help;
    std::function<void(Options& options, std::string_view value)> read;
};

std::vector<OptionSpec> planet_option_specs();
std::vector<OptionSpec> view_option_specs();

/// Throws std::invalid_argument for values out of range or at odds. N is left to the command,
/// since grids may be larger than planets.
void validate(const Options& options);

/// The whole recipe, with its files read. Tells the user what it assumes about them.
Recipe load_recipe(const Options& options);

} // namespace hexplanet
