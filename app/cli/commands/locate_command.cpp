#include "cli/commands/locate_command.hpp"

#include "cli/console.hpp"
#include "io/places/located_table.hpp"

namespace hexplanet {

void locate_command(const Options& options, const std::filesystem::path& file) {
    const Grid grid(options.recipe.n, options.recipe.layout);
    Progress unwatched;
    const LocatedTable table =
        locate_points(file, {options.encoding, options.columns}, grid, unwatched);
    for (const std::string& piece : table.pieces) {
        print_partial_result(piece);
    }
    flush_results();
    for (const std::string& note : table.notes) {
        print_message("note: " + note);
    }
}

} // namespace hexplanet
