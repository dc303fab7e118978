#include "cli/commands/route_commands.hpp"

#include "cli/console.hpp"
#include "cli/options/values.hpp"
#include "cli/options/wanted_world.hpp"

#include <fmt/format.h>

#include <limits>
#include <stdexcept>

namespace hexplanet {
namespace {

double parse_amount(std::string_view text) {
    const double amount = parse_number(text);
    if (amount < 0) {
        throw std::invalid_argument(fmt::format("'{}' is negative", text));
    }
    return amount;
}

double parse_budget(std::string_view text) {
    try {
        return parse_amount(text);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(
            fmt::format("BUDGET: {}; give a cost, such as 10", error.what()));
    }
}

std::string why_no_route(const Planet& planet, Cell goal, const Walker& walker) {
    if (planet.is_water(goal)) {
        return "the goal is under water; choose one on land";
    }
    if (planet.has_obstacle(goal)) {
        return "the goal holds an obstacle; choose another";
    }
    if (!planet.cost(goal)) {
        return fmt::format("the goal's tile, '{}', is blocked; choose another goal",
                           planet.tile(goal).name);
    }
    return walker.max_climb_m
               ? "water, blocked cells or steep rises lie between them; try a higher --max-climb"
               : "water or blocked cells lie between them; 'reach' lists where a walker can go";
}

} // namespace

int parse_climb_m(std::string_view text) {
    // Elevations are whole metres, so a fraction allows no further step.
    return static_cast<int>(std::min<double>(parse_amount(text), std::numeric_limits<int>::max()));
}

void route_command(const Options& options, const WalkRequest& request) {
    // A mistyped cell is reported before the planet is built.
    const Grid grid(options.recipe.n, options.recipe.layout);
    const Cell from = grid.parse_cell(request.from);
    const Cell to = grid.parse_cell(request.to);
    const World world = load_world(options);
    const Planet& planet = world.planet();
    const std::optional<Route> route = find_route(planet, from, to, request.walker);
    if (!route) {
        throw std::runtime_error(fmt::format("no route from cell {} to cell {}: {}", from.id, to.id,
                                             why_no_route(planet, to, request.walker)));
    }
    print_partial_result(fmt::format(R"({{"cost":{},"cells":)", route->cost));
    print_ids(route->cells, "}");
}

void reach_command(const Options& options, const WalkRequest& request) {
    const Cell from = Grid(options.recipe.n, options.recipe.layout).parse_cell(request.from);
    const double budget = parse_budget(request.budget);
    const World world = load_world(options);
    const Planet& planet = world.planet();
    print_ids(find_reach(planet, from, budget, request.walker));
}

} // namespace hexplanet
