#include "cli/commands/picture_commands.hpp"

#include "cli/console.hpp"
#include "cli/options/values.hpp"
#include "cli/options/wanted_world.hpp"
#include "io/maps/png.hpp"
#include "ui/run_viewer.hpp"
#include "ui/snapshot.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace hexplanet {
namespace {

void check_request(const RenderRequest& request) {
    if (request.frames && (*request.frames < 1 || *request.frames > RenderRequest::max_frames)) {
        throw std::invalid_argument(
            fmt::format("--frames takes a number from 1 to {}", RenderRequest::max_frames));
    }
    if (!equal_ignoring_case(request.output.file.extension().string(), ".png")) {
        throw std::invalid_argument(fmt::format(
            "render writes PNG files; end the name '{}' with .png", request.output.file.string()));
    }
}

} // namespace

void viewer_command(const Options& options) {
    const std::filesystem::path file = options.open_file.value_or("");
    const Origin origin{file, stamp_of(file)};
    WantedWorld wanted = load_wanted_world(options);
    const auto opened =
        wanted.opened ? std::make_shared<World>(std::move(*wanted.opened)) : nullptr;
    run_viewer({wanted.recipe, opened, origin, options.encoding}, options.view);
}

void render_command(Options& options, const RenderRequest& request) {
    check_request(request);
    const OutputGuard guard(options, request.output);
    const auto world = std::make_shared<const World>(load_world(options));
    guard.check(*world);
    const Snapshot snapshot = take_snapshot(world, options.view, request.frames.value_or(0));
    write_png(request.output.file, options.view.size.width, options.view.size.height, snapshot.rgb);
    if (const auto& times = snapshot.times) {
        print_result(fmt::format(R"({{"median_ms":{:.3f},"worst_ms":{:.3f},"triangles":{}}})",
                                 times->median_ms, times->worst_ms, times->triangles));
    }
}

} // namespace hexplanet
