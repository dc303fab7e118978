#include "cli/commands/construct_command.hpp"

#include "cli/console.hpp"
#include "cli/options/values.hpp"
#include "io/meshes/polyhedron_obj.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace hexplanet {

std::vector<Step> parse_steps(std::string_view text) {
    std::vector<Step> steps;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find(','), text.size());
        steps.push_back(static_cast<Step>(parse_name(trim(text.substr(0, length)), step_names())));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return steps;
}

void construct_command(const ConstructRequest& request) {
    if (request.output && !equal_ignoring_case(request.output->extension().string(), ".obj")) {
        throw std::invalid_argument("construct writes OBJ files; end the name '" +
                                    request.output->string() + "' with .obj");
    }
    const Polyhedron solid = construct(parse_steps(fmt::to_string(fmt::join(request.steps, ","))));
    if (request.output) {
        write_polyhedron_obj(*request.output, solid);
    }
    const FaceSummary summary = summarise(solid);
    print_result(fmt::format(
        R"({{"faces":{},"vertices":{},"triangles":{},"pentagons":{},"hexagons":{},"area_ratio":{}}})",
        summary.faces, solid.vertices.size(), summary.triangles, summary.pentagons,
        summary.hexagons, summary.area_ratio));
}

} // namespace hexplanet
