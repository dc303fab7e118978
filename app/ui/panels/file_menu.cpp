#include "ui/panels/file_panels.hpp"
#include "ui/widgets/widgets.hpp"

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

void import_menu(Viewer& viewer, ImportExport& import_export) {
    ImGui::SetNextWindowSize({em(21), 0});
    if (!ImGui::BeginMenu("Import")) {
        return;
    }
    for (int k = 0; k < std::ssize(import_names()); ++k) {
        if (menu_item("A " + std::string(import_names()[k]) + "…")) {
            import_export.choose_import(static_cast<Import>(k));
        }
    }
    for (int k = 0; k < std::ssize(import_names()); ++k) {
        if (import_export.has_imported(static_cast<Import>(k)) &&
            menu_item("Remove the " + std::string(import_names()[k]))) {
            import_export.remove(static_cast<Import>(k));
        }
    }
    imported_picture_rows(viewer);
    ImGui::EndMenu();
}

void export_option_rows(ImportExport& import_export) {
    ExportOptions& options = import_export.export_options();
    row("Radius", "Of a mesh's sea, in your engine's units. The relief is the one on screen.");
    ImGui::InputDouble("##radius", &options.planet_radius, 0, 0, "%.10g");
    row("Colours", "A palette texture shows in any engine with no material set-up");
    if (int on_vertices = int{options.vertex_colours};
        segments(std::array<std::string_view, 2>{"palette texture", "on vertices"}, on_vertices)) {
        options.vertex_colours = on_vertices == 1;
    }
    row("Map size", "Of a .png, in pixels. It shows the layer that is on screen.");
    std::array sides{import_export.map_size().width, import_export.map_size().height};
    if (ImGui::InputInt2("##size", sides.data())) {
        options.size = SizePx{sides[0], sides[1]};
    }
}

void export_menu(ImportExport& import_export) {
    ImGui::SetNextWindowSize({em(24), 0});
    if (!ImGui::BeginMenu("Export")) {
        return;
    }
    // The first is the planet file, which Save writes.
    for (const ExportFormat& format : export_formats().subspan(1)) {
        if (menu_item(std::string(format.description), std::string(format.extension))) {
            import_export.choose_export(format);
        }
    }
    divider();
    export_option_rows(import_export);
    ImGui::EndMenu();
}

} // namespace

void file_menu(Viewer& viewer, Files& files, ImportExport& import_export, float button_width) {
    if (button("File", button_width)) {
        files.recent().refresh();
        ImGui::OpenPopup("File menu");
    }
    ImGui::SetNextWindowPos({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + em(0.25F)});
    if (!ImGui::BeginPopup("File menu")) {
        return;
    }
    if (is_pressed(ImGuiKey_Escape)) {
        ImGui::CloseCurrentPopup();
    }
    if (menu_item("Open…", "Ctrl+O")) {
        files.choose_planet();
    }
    recent_menu(files);
    name_control("Recent");
    divider();
    if (menu_item("Save", "Ctrl+S")) {
        files.save();
    }
    if (menu_item("Save as…", "Ctrl+Shift+S")) {
        files.save_as();
    }
    divider();
    import_menu(viewer, import_export);
    name_control("Import");
    export_menu(import_export);
    name_control("Export");
    divider();
    ImGui::BeginDisabled(!viewer.document().has_edits());
    if (menu_item("Clear all edits")) {
        viewer.document().replace_edits({});
    }
    ImGui::EndDisabled();
    ImGui::EndPopup();
}

std::filesystem::path preference_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> found(SDL_GetPrefPath("", "hexplanet"),
                                                           SDL_free);
    return found && std::filesystem::path(found.get()).is_absolute() ? found.get() : "";
}

} // namespace hexplanet
