// The commands that change a planet or write it out.
#pragma once

#include "cli/options/output_guard.hpp"
#include "io/export_options.hpp"

namespace hexplanet {

/// Throws std::invalid_argument unless the output's name ends with .planet.
void require_planet_file(const std::string& command, const Output& output);
/// Takes the lines of standard input in place of "-".
void for_each_cell_text(const std::vector<std::string>& texts,
                        const std::function<void(std::string_view)>& handle);

/// An option that chooses a brush. One without a value name is a flag.
struct BrushSpec {
    Brush::Kind kind;
    std::string name;
    std::string value_name;
    std::string example;
    std::string help;
};
std::vector<BrushSpec> brush_specs();
Brush parse_brush(Brush::Kind kind, std::string_view value);

struct PaintRequest {
    /// Each is a CELL, or "-" for those on standard input.
    std::vector<std::string> cells;
    int radius = 0;
    /// As many as were given; exactly one is right.
    std::vector<Brush> brushes;
    Output output;
};
void paint_command(Options& options, const PaintRequest& request);

struct ExportRequest {
    Output output;
    ExportOptions options;
};
/// Hands the view options to the request. The size is taken away from the view, as a map has its
/// own default and limit.
void take_view_options(Options& options, ExportRequest& request);
void export_command(Options& options, const ExportRequest& request);

} // namespace hexplanet
