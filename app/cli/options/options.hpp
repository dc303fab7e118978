#pragma once

#include "io/places/column_names.hpp"
#include "render/view_options.hpp"
#include "world/file/saved_planet.hpp"

#include <hexplanet/world.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hexplanet {

struct Options;

/// One option that every command accepts: its help, and how to read its value. One without a value
/// name is a flag.
struct OptionSpec {
    std::string name;
    std::string value_name;
    std::string example;
    std::string help;
    std::function<void(Options& options, std::string_view value)> read;
};

/// What every command accepts.
struct Options {
    /// The defaults and what was given, without any files. After adopt_saved_grid(), N and the
    /// layout are those of the planet that load_world() gives.
    Recipe recipe;
    /// The options that were really given, with their values, in order.
    std::vector<std::pair<OptionSpec, std::string>> given;
    std::optional<std::filesystem::path> open_file;
    /// That file, after adopt_saved_grid().
    std::optional<SavedPlanet> saved;
    std::optional<std::filesystem::path> heightmap_file;
    std::optional<std::filesystem::path> coast_file;
    std::optional<std::filesystem::path> colours_file;
    std::optional<std::filesystem::path> tiles_file;
    std::optional<std::filesystem::path> points_file;
    /// Of tables of places.
    std::string encoding = "UTF-8";
    ChosenColumns columns;
    std::optional<int> threads;
    ViewOptions view;
};

std::vector<OptionSpec> planet_option_specs();
std::vector<OptionSpec> view_option_specs();

/// Throws std::invalid_argument for values out of range or at odds. N is left to the command,
/// since grids may be larger than planets.
void validate(const Options& options);

bool was_given(const Options& options, std::string_view name);

/// Whether a name ends with .planet, in any case.
bool names_planet_file(const std::filesystem::path& file);

/// Throws std::invalid_argument for a setting that describes an image which is not there.
void refuse_idle_image_settings(const Recipe& recipe, bool has_heightmap, bool has_other_image);

} // namespace hexplanet
