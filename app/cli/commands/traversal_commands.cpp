#include "cli/commands/traversal_commands.hpp"

#include "cli/console.hpp"
#include "cli/options/values.hpp"

#include <stdexcept>

namespace hexplanet {
namespace {

int parse_radius(std::string_view text) {
    try {
        return parse_whole_number(text);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(std::string("K: ") + error.what() +
                                    "; give the radius in steps, from 0 to 2147483647");
    }
}

} // namespace

void line_command(const Options& options, const LineRequest& request) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    const Cell from = grid.parse_cell(request.from);
    print_ids(grid.line(from, grid.parse_cell(request.to)));
}

void ring_command(const Options& options, const AroundRequest& request) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    const Cell centre = grid.parse_cell(request.centre);
    print_ids(grid.ring(centre, parse_radius(request.radius)));
}

void disk_command(const Options& options, const AroundRequest& request) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    const Cell centre = grid.parse_cell(request.centre);
    print_ids(grid.disk(centre, parse_radius(request.radius)));
}

} // namespace hexplanet
