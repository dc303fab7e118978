#include "ui/file_panels.hpp"
#include "ui/widgets.hpp"

#include <SDL.h>

namespace hexplanet {
namespace {

void recent_menu(Files& files) {
    if (!ImGui::BeginMenu("Recent", !files.recent().files().empty())) {
        return;
    }
    for (const std::filesystem::path& file : files.recent().files()) {
        if (list_item(file, file.filename())) {
            files.open(file);
        }
        tooltip(file.c_str());
    }
    ImGui::EndMenu();
}

} // namespace

void file_menu(Files& files, float button_width) {
    if (ImGui::Button("File", {button_width, 0})) {
        files.recent().refresh();
        ImGui::OpenPopup("File menu");
    }
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.25F)});
    if (!ImGui::BeginPopup("File menu")) {
        return;
    }
    if (ImGui::IsKeyPressed(ImGui::GetKeyIndex(ImGuiKey_Escape))) {
        ImGui::CloseCurrentPopup();
    }
    if (ImGui::MenuItem("Open…", "Ctrl+O")) {
        files.choose_planet();
    }
    recent_menu(files);
    divider();
    if (ImGui::MenuItem("Save", "Ctrl+S")) {
        files.save();
    }
    if (ImGui::MenuItem("Save as…", "Ctrl+Shift+S")) {
        files.save_as();
    }
    divider();
    if (ImGui::MenuItem("Import heightmap…")) {
        files.choose_heightmap();
    }
    if (ImGui::MenuItem("Import tile set…")) {
        files.choose_tile_set();
    }
    ImGui::EndPopup();
}

std::filesystem::path preference_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> found(SDL_GetPrefPath("", "hexplanet"),
                                                           SDL_free);
    return found && std::filesystem::path(found.get()).is_absolute() ? found.get() : "";
}

} // namespace hexplanet
