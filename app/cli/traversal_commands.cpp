#include "cli/traversal_commands.hpp"

#include "cli/console.hpp"
#include "cli/values.hpp"

#include <array>
#include <charconv>
#include <stdexcept>

namespace hexplanet {
namespace {

/// Prints a JSON array a block at a time, since a disk's can be a gigabyte.
void print_ids(std::span<const Cell> cells) {
    constexpr std::ptrdiff_t room_for_one = sizeof(",4294967295]");
    std::array<char, 1 << 16> block{'['};
    char* const limit = block.data() + block.size();
    char* end = block.data() + 1;
    for (std::size_t k = 0; k < cells.size(); ++k) {
        if (limit - end < room_for_one) {
            print_partial_result({block.data(), end});
            end = block.data();
        }
        if (k > 0) {
            *end++ = ',';
        }
        end = std::to_chars(end, limit, cells[k].id).ptr;
    }
    *end++ = ']';
    print_result({block.data(), end});
}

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
