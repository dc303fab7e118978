#include "cli/locate_command.hpp"

#include "cli/console.hpp"
#include "io/point_table.hpp"

namespace hexplanet {

void locate_command(const Options& options, const std::filesystem::path& file) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    Progress unwatched;
    for (const std::string& piece : locate_points(file, options.encoding, grid, unwatched)) {
        print_partial_result(piece);
    }
}

} // namespace hexplanet
