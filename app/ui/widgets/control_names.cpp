#include "ui/widgets/control_names.hpp"

#include <SDL_stdinc.h>
#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <utility>

namespace hexplanet {
namespace {

struct Listing {
    std::string file;
    std::string group;
    std::string this_frame;
    std::string last_frame;
    std::optional<std::string> written;
};

/// One for the program, as Dear ImGui's context is. Null unless it was asked for.
Listing* wanted_listing() {
    static const char* const file = SDL_getenv("HEXPLANET_CONTROLS");
    static Listing listing{file != nullptr ? file : "", {}, {}, {}, {}};
    return listing.file.empty() ? nullptr : &listing;
}

} // namespace

void name_group(std::string_view name) {
    if (Listing* listing = wanted_listing()) {
        listing->group = name;
    }
}

void name_control(std::string_view name) {
    Listing* listing = wanted_listing();
    if (listing == nullptr) {
        return;
    }
    const ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const float left = std::max(ImGui::GetItemRectMin().x, canvas.GetClipRectMin().x);
    const float top = std::max(ImGui::GetItemRectMin().y, canvas.GetClipRectMin().y);
    const float right = std::min(ImGui::GetItemRectMax().x, canvas.GetClipRectMax().x);
    const float bottom = std::min(ImGui::GetItemRectMax().y, canvas.GetClipRectMax().y);
    if (left < right && top < bottom) {
        listing->this_frame +=
            fmt::format("{:.0f} {:.0f} {:.0f} {:.0f} {}/{}\n", left, top, right, bottom,
                        listing->group, name.substr(name.starts_with("##") ? 2 : 0));
    }
}

void publish_controls(bool is_last_frame) {
    Listing* listing = wanted_listing();
    if (listing == nullptr) {
        return;
    }
    const bool is_settled = is_last_frame || listing->this_frame == listing->last_frame;
    listing->last_frame = std::exchange(listing->this_frame, {});
    if (const std::string lines = is_settled ? listing->last_frame : "";
        lines != listing->written) {
        listing->written = lines;
        // Renamed into place, so that a reader never sees half of it.
        std::ofstream(listing->file + ".new") << lines;
        std::filesystem::rename(listing->file + ".new", listing->file);
    }
}

} // namespace hexplanet
