#include "cli/commands/edit_commands.hpp"

#include "cli/console.hpp"
#include "cli/options/values.hpp"
#include "cli/options/wanted_world.hpp"
#include "io/export_formats.hpp"
#include "io/export_limits.hpp"

#include <hexplanet/planet_file.hpp>

#include <stdexcept>
#include <utility>

namespace hexplanet {
namespace {

void check_request(const PaintRequest& request) {
    if (request.brushes.size() != 1) {
        throw std::invalid_argument("paint takes one brush; give one of --tile NAME, --elevation "
                                    "M, --raise M, --block, --unblock and --erase");
    }
    if (request.radius < 0) {
        throw std::invalid_argument("--radius is negative; give a number of steps from 0 up");
    }
    require_planet_file("paint", request.output);
}

} // namespace

void require_planet_file(const std::string& command, const Output& output) {
    if (!names_planet_file(output.file)) {
        throw std::invalid_argument(command + " writes planet files; end the name '" +
                                    output.file.string() + "' with .planet");
    }
}

void for_each_cell_text(const std::vector<std::string>& texts,
                        const std::function<void(std::string_view)>& handle) {
    for (const std::string& text : texts) {
        if (text == "-") {
            for_each_input_line(handle);
        } else {
            handle(text);
        }
    }
}

std::vector<BrushSpec> brush_specs() {
    using enum Brush::Kind;
    return {
        {tile, "--tile", "NAME", "grass", "Lays a tile, and makes land or water to suit it"},
        {elevation, "--elevation", "M", "500", "Sets the height, in metres above sea level"},
        {raise, "--raise", "M", "-200", "Raises each cell once by M metres, or lowers it"},
        {block, "--block", "", "", "Places obstacles"},
        {unblock, "--unblock", "", "", "Removes obstacles"},
        {erase, "--erase", "", "", "Removes every edit from the cells"},
    };
}

Brush parse_brush(Brush::Kind kind, std::string_view value) {
    Brush brush{kind};
    if (kind == Brush::Kind::tile) {
        brush.tile = value;
    } else if (kind == Brush::Kind::elevation || kind == Brush::Kind::raise) {
        brush.metres = parse_whole_number(value);
    }
    return brush;
}

void paint_command(Options& options, const PaintRequest& request) {
    check_request(request);
    const OutputGuard guard(options, request.output);
    const Grid grid(options.recipe.n, options.recipe.layout);
    std::vector<Cell> centres;
    for_each_cell_text(request.cells,
                       [&](std::string_view text) { centres.push_back(grid.parse_cell(text)); });

    World world = load_world(options);
    guard.check(world);
    world.begin_stroke(request.brushes.front());
    for (const Cell centre : centres) {
        world.dab(grid.disk(centre, request.radius));
    }
    if (!world.end_stroke()) {
        print_message("note: the brush changed no cell");
    }
    world.settle();
    Progress unwatched;
    save_world(world, request.output.file, unwatched);
}

void take_view_options(Options& options, ExportRequest& request) {
    request.options.look = options.view.look;
    request.options.relief = options.view.relief;
    if (was_given(options, "--size")) {
        request.options.size = std::exchange(options.view.size, ViewOptions().size);
    }
}

void export_command(Options& options, const ExportRequest& request) {
    const ExportFormat& format = export_format_for(request.output.file);
    validate(request.options);
    const OutputGuard guard(options, request.output);
    if (format.second_file != nullptr) {
        guard.check_material_file(format.second_file(request.output.file));
    }
    if (format.check != nullptr && options.recipe.n <= Recipe::max_n) {
        format.check(Grid(options.recipe.n), request.options);
    }
    for (const std::string name : {"--view", "--projection", "--meridian"}) {
        if (was_given(options, name)) {
            print_message("note: export takes no account of " + name + "; render does");
        }
    }
    const World world = load_world(options);
    guard.check(world);
    Progress unwatched;
    format.write(request.output.file, world, request.options, unwatched);
}

} // namespace hexplanet
