#include "cli/commands/construct_command.hpp"
#include "cli/options/options.hpp"
#include "cli/options/values.hpp"

#include <fmt/format.h>

namespace hexplanet {
namespace {

using Text = std::string_view;

bool parse_switch(Text text) {
    return parse_name(text, std::array<Text, 2>{"on", "off"}) == 0;
}

} // namespace

std::vector<OptionSpec> view_option_specs() {
    const ViewOptions defaults;
    return {
        {"--size", "WxH", "1920x1080",
         fmt::format("In pixels (default {}x{})", defaults.size.width, defaults.size.height),
         [](Options& o, Text text) {
             const auto [width, height] = split_pair(text, "xX");
             o.view.size = {parse_whole_number(width), parse_whole_number(height)};
         }},
        {"--look-at", "LAT,LON", "-33.9,151.2", "The place at the centre, in degrees; north is up",
         [](Options& o, Text text) {
             o.view.look_at = parse_pair<LatLon>(text.substr(text.starts_with('@') ? 1 : 0));
         }},
        {"--distance", "RADII", "1.5", "From the planet's centre (default: the whole globe fits)",
         [](Options& o, Text text) { o.view.distance_radii = parse_number(text); }},
        {"--tilt", "DEGREES", "45",
         fmt::format("Leans the view towards the horizon, from 0 to {}", Camera::max_tilt_deg),
         [](Options& o, Text text) { o.view.tilt_deg = parse_number(text); }},
        {"--relief", "SHARE", "0.1",
         fmt::format("The share of the radius that 10 000 m takes (default {})",
                     defaults.relief.share),
         [](Options& o, Text text) { o.view.relief.share = parse_number(text); }},
        {"--view", choices(view_names()), "map", "How the planet is laid out (default globe)",
         [](Options& o, Text text) {
             o.view.style.kind = static_cast<ViewKind>(parse_name(text, view_names()));
         }},
        {"--wireframe", "on|off", "on", "Draws the triangles over the prisms (default off)",
         [](Options& o, Text text) { o.view.style.wireframe = parse_switch(text); }},
        {"--unfold", "0..2", "1", "Of the sheets: 0 globe, 1 net, 2 rectangles (default 2)",
         [](Options& o, Text text) { o.view.style.unfolding = parse_number(text); }},
        {"--projection", choices(projection_names()), "equal-earth",
         "Of the map view (default equirectangular)",
         [](Options& o, Text text) {
             o.view.style.projection =
                 static_cast<Projection>(parse_name(text, projection_names()));
         }},
        {"--meridian", "DEGREES", "150", "The longitude in the middle of the map view (default 0)",
         [](Options& o, Text text) { o.view.style.meridian_deg = parse_number(text); }},
        {"--steps", "STEP,…", "truncate,dual", "What the constructions view shows",
         [](Options& o, Text text) { o.view.steps = parse_steps(text); }},
        {"--layer", choices(shown_layer_names()), "moisture",
         "What the colours show (default terrain)",
         [](Options& o, Text text) {
             o.view.look.layer =
                 layer_named(shown_layer_names()[parse_name(text, shown_layer_names())]);
         }},
        {"--terraces", "on|off", "off", "Rounds heights up to steps in pictures (default on)",
         [](Options& o, Text text) { o.view.look.terraces = parse_switch(text); }},
        {"--sun", "BEARING,HEIGHT", "270,15",
         fmt::format("In degrees, from the picture's top and the horizon (default {},{})",
                     defaults.sun.bearing_deg, defaults.sun.height_deg),
         [](Options& o, Text text) { o.view.sun = parse_pair<Sun>(text); }},
        {"--quality", choices(quality_names), "full",
         "Of the picture (default: full on a GPU, and fast without one)",
         [](Options& o, Text text) {
             o.view.quality = static_cast<Quality>(parse_name(text, quality_names));
         }},
        {"--prism-px", "P", "6", "Draws cells at least P pixels wide as prisms; 0 means all",
         [](Options& o, Text text) { o.view.prism_px = parse_number(text); }},
    };
}

} // namespace hexplanet
