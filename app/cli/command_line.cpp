// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.hpp"

#include "cli/commands/construct_command.hpp"
#include "cli/commands/edit_commands.hpp"
#include "cli/commands/locate_command.hpp"
#include "cli/commands/picture_commands.hpp"
#include "cli/commands/query_commands.hpp"
#include "cli/commands/route_commands.hpp"
#include "cli/commands/shape_commands.hpp"
#include "cli/commands/traversal_commands.hpp"
#include "cli/options/values.hpp"
#include "cli/options/wanted_world.hpp"
#include "io/export_formats.hpp"

#include <hexplanet/parallel.hpp>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <map>

namespace hexplanet {
namespace {

const std::string cell_help = "A CELL is r,s,t, an id, north, south, or @LAT,LON in degrees.\n";

/// Adds an option whose value `read` takes in. Given twice, the later value wins.
CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& example,
                       const std::string& help, const std::function<void(std::string_view)>& read) {
    const auto read_or_explain = [=](const CLI::results_t& values) {
        try {
            read(values.back());
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(name + ": " + error.what() + "; write it as in '" + name +
                                        " " + example + "'");
        }
        return true;
    };
    return command.add_option(name, CLI::callback_t(read_or_explain), help)->take_last();
}

void add_output(CLI::App& command, const std::string& value_name, const std::string& example,
                const std::string& help, Output& output) {
    add_value(command, "-o,--output", example, help,
              [&output](std::string_view text) { output.file = text; })
        ->type_name(value_name)
        ->required();
    command.add_flag("--force", output.force, "Lets -o replace a file that holds your work");
}

class CommandLine {
public:
    CommandLine() {
        app_.set_version_flag("--version", "hexplanet " HEXPLANET_VERSION);
        app_.require_subcommand(0, 1);
        app_.get_formatter()->column_width(32);
        app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
        describe(app_, "", "--preset earth -n 128", [this] { viewer_command(options_); });
        add_planet_file();
        add_render();
        add_queries();
        add_traversals();
        add_walks();
        add_locate();
        add_paint();
        add_shapes();
        add_export();
        add_construct();
    }

    void run(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& help_or_version) {
            app_.exit(help_or_version);
            return;
        } catch (const CLI::ParseError& error) {
            const std::string prefix = &chosen() == &app_ ? "" : chosen().get_name() + " ";
            throw std::invalid_argument(error.what() + ("; see 'hexplanet " + prefix + "--help'"));
        }
        if (app_.got_subcommand("export")) {
            take_view_options(options_, export_);
        }
        validate(options_);
        adopt_saved_grid(options_);
        std::optional<ThreadLimit> limit;
        if (options_.threads) {
            limit.emplace(*options_.threads);
        }
        actions_.at (&chosen())();
    }

private:
    const CLI::App& chosen() const {
        const std::vector<CLI::App*> commands = app_.get_subcommands();
        return commands.empty() ? app_ : *commands.front();
    }

    void add_shared(CLI::App& command, const std::string& group,
                    const std::vector<OptionSpec>& specs) {
        for (const OptionSpec& spec : specs) {
            const auto read = [this, spec](std::string_view text) {
                spec.read(options_, text);
                options_.given.emplace_back(spec, text);
            };
            if (spec.value_name.empty()) {
                command
                    .add_flag_callback(
                        spec.name, [read] { read(""); }, spec.help)
                    ->group(group);
            } else {
                add_value(command, spec.name, spec.example, spec.help, read)
                    ->type_name(spec.value_name)
                    ->group(group);
            }
        }
    }

    /// Gives a command the shared options, the end of its help and its action.
    void describe(CLI::App& command, const std::string& notes, const std::string& example,
                  std::function<void()> action) {
        add_shared(command, "Planet options", planet_option_specs());
        add_shared(command, "View options", view_option_specs());
        command.footer(notes + "Example: hexplanet " + example);
        actions_[&command] = std::move(action);
    }

    CLI::App& add_command(const std::string& name, const std::string& help) {
        return *app_.add_subcommand(name, help)->group("Commands");
    }

    void add_planet_file() {
        // Any other word is a mistyped command, and is better reported as one.
        const auto is_planet_file = [](const std::string& text) {
            return names_planet_file(text) ? "" : "not a .planet file";
        };
        app_.validate_positionals();
        add_value(app_, "FILE.planet", "", "A saved planet to open",
                  [this](std::string_view text) { options_.open_file = text; })
            ->type_name("")
            ->check(is_planet_file);
    }

    void add_paint() {
        CLI::App& paint =
            add_command("paint", "Paints cells as the viewer's brushes do, and saves");
        paint
            .add_option("CELL", paint_.cells, "Cells, or - to read one a line from standard input")
            ->type_name("")
            ->required();
        add_value(paint, "--radius", "3", "Also paints the cells within K steps (default 0)",
                  [this](std::string_view text) { paint_.radius = parse_whole_number(text); })
            ->type_name("K");
        for (const BrushSpec& spec : brush_specs()) {
            const auto add_brush = [this, spec](std::string_view text) {
                paint_.brushes.push_back(parse_brush(spec.kind, text));
            };
            if (spec.value_name.empty()) {
                paint.add_flag_callback(
                    spec.name, [add_brush] { add_brush(""); }, spec.help);
            } else {
                add_value(paint, spec.name, spec.example, spec.help, add_brush)
                    ->type_name(spec.value_name);
            }
        }
        add_output(paint, "FILE.planet", "home.planet",
                   "The file to write; it may be the opened one", paint_.output);
        describe(paint, cell_help, "paint @10,20 --radius 3 --raise 800 -o hill.planet",
                 [this] { paint_command(options_, paint_); });
    }

    void add_shapes() {
        CLI::App& shape = add_command("shape", "Draws land, a sea, a range or a river, and saves");
        shape.add_option("KIND", shape_.kind, choices(shape_kind_names()) + ", or remove")
            ->type_name("")
            ->required();
        shape
            .add_option("CELL", shape_.cells,
                        "The path, or - to read one a line; after remove, an INDEX from 'shapes'")
            ->type_name("");
        add_value(shape, "--width", "800", "From side to side; a river needs none",
                  [this](std::string_view text) { shape_.width_km = parse_number(text); })
            ->type_name("KM");
        add_value(shape, "--height", "2500",
                  "Of a range's peaks (default 4000), or how far to raise; negative lowers",
                  [this](std::string_view text) { shape_.height_m = parse_whole_number(text); })
            ->type_name("M");
        add_output(shape, "FILE.planet", "home.planet",
                   "The file to write; it may be the opened one", shape_.output);
        describe(shape, cell_help, "shape land @10,20 @35,50 --width 3000 -o home.planet",
                 [this] { shape_command(options_, shape_); });
        describe(add_command("shapes", "Prints a line of JSON for each of a planet's shapes"), "",
                 "shapes --open home.planet", [this] { shapes_command(options_); });
    }

    void add_export() {
        CLI::App& command = add_command("export", "Writes the planet to a file");
        add_output(command, "FILE", "home.planet",
                   "Its extension chooses the format: " + export_extensions(), export_.output);
        ExportOptions& wanted = export_.options;
        add_value(command, "--planet-radius", "100", "Of the sea in a mesh's units (default 1)",
                  [&wanted](std::string_view text) { wanted.planet_radius = parse_number(text); })
            ->type_name("R");
        command.add_flag("--vertex-colours", wanted.vertex_colours,
                         "Colours a .glb's vertices, in place of a palette texture");
        describe(command,
                 "Maps take --layer and --size; meshes take --layer, --relief and --terraces.\n",
                 "export --preset islands -n 64 -o home.planet",
                 [this] { export_command(options_, export_); });
        command.get_option("--size")->description(
            "Of a map, in pixels (default 12N by 6N, and at least 2048x1024)");
    }

    void add_construct() {
        CLI::App& command = add_command("construct", "Builds a polyhedron from the icosahedron");
        command.add_option("STEP", construct_.steps, "subdivide, project, dual or truncate")
            ->type_name("");
        add_value(command, "-o,--output", "ball.obj", "Also writes it to a file",
                  [this](std::string_view text) { construct_.output = text; })
            ->type_name("FILE.obj");
        describe(command, "", "construct subdivide subdivide project dual -o ball.obj",
                 [this] { construct_command(construct_); });
    }

    void add_render() {
        CLI::App& render = add_command("render", "Saves the viewer's picture; needs no display");
        add_output(render, "FILE.png", "planet.png", "The picture to write", render_.output);
        add_value(render, "--frames", "60", "Turns the globe 1° a frame and prints frame times",
                  [this](std::string_view text) { render_.frames = parse_whole_number(text); })
            ->type_name("K");
        describe(render, "", "render --preset earth -n 128 --look-at 46,8 -o alps.png",
                 [this] { render_command(options_, render_); });
    }

    void add_queries() {
        describe(add_command("info", "Prints a planet's size, hash and share of sea as JSON"), "",
                 "info -n 64 --seed pangaea", [this] { info_command(options_); });

        CLI::App& cell = add_command("cell", "Prints a line of JSON for each cell");
        cell.add_option("CELL", cell_.cells, "Cells, or - to read one a line from standard input")
            ->type_name("")
            ->required();
        cell.add_flag("--grid-only", cell_.grid_only, "Builds no planet and leaves out terrain");
        describe(cell, cell_help, "cell --preset earth -n 256 @48.86,2.35 north",
                 [this] { cell_command(options_, cell_); });

        CLI::App& distance = add_command("distance", "Prints the number of steps between cells");
        distance.add_option("CELL", pair_, "Two cells, or - to read pairs from standard input")
            ->type_name("");
        describe(distance, cell_help, "distance -n 64 @48.86,2.35 @-33.87,151.21",
                 [this] { distance_command(options_, pair_); });
    }

    void add_locate() {
        CLI::App& locate = add_command("locate", "Prints a table of places with the cell of each");
        add_value(locate, "FILE.csv", "", "A table with lat and lon columns",
                  [this](std::string_view text) { table_file_ = text; })
            ->type_name("")
            ->required();
        describe(locate, "", "locate cities.csv -n 256 > cells.csv",
                 [this] { locate_command(options_, table_file_); });
    }

    void add_traversals() {
        CLI::App& line = add_command("line", "Prints the ids along a straight shortest path");
        line.add_option("A", line_.from, "The first cell")->type_name("CELL")->required();
        line.add_option("B", line_.to, "The last cell")->type_name("CELL")->required();
        describe(line, cell_help, "line -n 64 @48.86,2.35 north",
                 [this] { line_command(options_, line_); });

        const auto add_around = [this](const std::string& name, const std::string& help,
                                       auto print) {
            CLI::App& command = add_command(name, help);
            command.add_option("CELL", around_.centre, "The centre")->type_name("")->required();
            command.add_option("K", around_.radius, "The radius in steps")
                ->type_name("")
                ->required();
            describe(command, cell_help, name + " -n 64 @48.86,2.35 3",
                     [this, print] { print(options_, around_); });
        };
        add_around("ring", "Prints the ids of the cells exactly K steps away", ring_command);
        add_around("disk", "Prints the ids of the cells at most K steps away", disk_command);
    }

    void add_walks() {
        CLI::App& route = add_command("route", "Prints the cheapest route on foot as JSON");
        route.add_option("A", walk_.from, "The start")->type_name("CELL")->required();
        route.add_option("B", walk_.to, "The goal")->type_name("CELL")->required();
        CLI::App& reach = add_command("reach", "Prints the ids of the cells within a budget");
        reach.add_option("CELL", walk_.from, "The start")->type_name("")->required();
        reach.add_option("BUDGET", walk_.budget, "The most to pay for the tiles entered")
            ->type_name("")
            ->required();
        for (CLI::App* command : {&route, &reach}) {
            add_value(
                *command, "--max-climb", "500",
                "The greatest rise in one step, in metres (default any)",
                [this](std::string_view text) { walk_.walker.max_climb_m = parse_climb_m(text); })
                ->type_name("M");
        }
        describe(route, cell_help, "route --preset earth -n 128 @48.86,2.35 @39.9,116.4",
                 [this] { route_command(options_, walk_); });
        describe(reach, cell_help, "reach --preset earth -n 128 @48.86,2.35 10",
                 [this] { reach_command(options_, walk_); });
    }

    CLI::App app_{"A planet of hexagonal prisms. With no command, opens the viewer.", "hexplanet"};
    std::map<const CLI::App*, std::function<void()>> actions_;
    Options options_;
    PaintRequest paint_;
    ShapeRequest shape_;
    ExportRequest export_;
    ConstructRequest construct_;
    RenderRequest render_;
    CellRequest cell_;
    std::vector<std::string> pair_;
    LineRequest line_;
    AroundRequest around_;
    WalkRequest walk_;
    std::filesystem::path table_file_;
};

} // namespace

void run_command_line(int argc, const char* const* argv) {
    CommandLine().run(argc, argv);
}

} // namespace hexplanet
