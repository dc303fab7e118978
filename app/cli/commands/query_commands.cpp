#include "cli/commands/query_commands.hpp"

#include "cli/console.hpp"
#include "cli/options/values.hpp"
#include "cli/options/wanted_world.hpp"
#include "io/tables/cell_record.hpp"
#include "world/planet/traits.hpp"

#include <hexplanet/points.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <stdexcept>

namespace hexplanet {
namespace {

constexpr std::string_view standard_input = "-";

/// Splits a line at the first white space that is not beside a comma, as in "@48.9, 2.4  north".
std::array<std::string_view, 2> split_cells(std::string_view line) {
    for (std::size_t at = 1; at < line.size(); ++at) {
        if (line[at] != ' ' && line[at] != '\t') {
            continue;
        }
        const std::string_view first = trim(line.substr(0, at));
        const std::string_view second = trim(line.substr(at));
        if (!first.ends_with(',') && !second.starts_with(',')) {
            return {first, second};
        }
    }
    throw std::invalid_argument(fmt::format(
        "'{}' is not two cells; separate them by white space, as in '0,1,2 north'", line));
}

} // namespace

void info_command(const Options& options) {
    const World world = load_world(options);
    const Planet& planet = world.planet();
    const Recipe recipe = world.recipe();
    const auto [lowest_m, highest_m] = std::ranges::minmax(planet.elevation_m.values);
    const nlohmann::ordered_json info = {
        {"n", recipe.n},
        {"layout", layout_names()[static_cast<std::size_t>(recipe.layout)]},
        {"cells", planet.grid.size()},
        {"preset", preset_names()[static_cast<std::size_t>(recipe.preset)]},
        {"seed", recipe.seed},
        {"hash", fmt::format("{:016x}", planet_hash(planet))},
        {"ocean", ocean_share(planet)},
        {"lowest", lowest_m},
        {"highest", highest_m},
        {"edits", world.edits().size()},
        {"points", recipe.points ? recipe.points->points.size() : 0},
        {"generator", world.made_by()},
        {"erosion", traits_of(recipe).erosion},
        {"continents", recipe.continents ? nlohmann::ordered_json(*recipe.continents) : nullptr},
        {"pentagons", pentagon_names()[static_cast<std::size_t>(recipe.pentagons)]},
    };
    print_result(info.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void cell_command(const Options& options, const CellRequest& request) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    // A mistyped cell is reported before the planet is built, and before any result.
    for (const std::string& text : request.cells) {
        if (text != standard_input) {
            static_cast<void>(grid.parse_cell(text));
        }
    }
    if (!request.grid_only && grid.n() > Recipe::max_n) {
        throw std::invalid_argument(
            fmt::format("a planet takes N up to {}; lower N, or add --grid-only", Recipe::max_n));
    }
    const auto world = request.grid_only ? nullptr : std::make_unique<World>(load_world(options));
    const CellRecords records = world ? CellRecords(world->planet()) : CellRecords(grid);
    const auto print_record = [&](std::string_view text) {
        print_result(records.of(grid.parse_cell(text)));
    };
    for (const std::string& text : request.cells) {
        if (text == standard_input) {
            for_each_input_line(print_record);
        } else {
            print_record(text);
        }
    }
}

void distance_command(const Options& options, const std::vector<std::string>& cells) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    const auto print_distance = [&](std::string_view from_text, std::string_view to_text) {
        const Cell from = grid.parse_cell(from_text);
        print_result(std::to_string(grid.distance(from, grid.parse_cell(to_text))));
    };
    if (cells.size() == 2) {
        print_distance(cells[0], cells[1]);
    } else if (cells.size() == 1 && cells[0] == standard_input) {
        for_each_input_line([&](std::string_view line) {
            const auto [from, to] = split_cells(line);
            print_distance(from, to);
        });
    } else {
        throw std::invalid_argument(
            "distance takes two cells, as in 'distance north 0,1,2', or - to read pairs");
    }
}

} // namespace hexplanet
