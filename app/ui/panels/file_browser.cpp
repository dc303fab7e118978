#include "base/system/user_folders.hpp"
#include "ui/panels/file_panels.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>

namespace hexplanet {
namespace {

void folder_row(Dialogs& dialogs) {
    const Browser& browser = *dialogs.browser();
    if (button("↑", ImGui::GetFrameHeight())) {
        dialogs.enter(browser.folder.parent_path());
    }
    tooltip("The folder above");
    ImGui::SameLine();
    if (button("Home")) {
        dialogs.enter(home_folder());
    }
    ImGui::SameLine();
    text(browser.folder, palette::quiet_text);
}

/// Returns whether a file was double-clicked.
bool entry_list(Dialogs& dialogs) {
    Browser& browser = *dialogs.browser();
    std::optional<FolderEntry> clicked;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, tint(palette::field, 0.45F));
    ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, ImGui::GetStyle().FrameRounding);
    const float height = std::clamp(ImGui::GetIO().DisplaySize.y - em(16), em(4), em(17));
    // Named after the folder, so that each has a scroll position of its own.
    ImGui::BeginChild(ImGui::GetID(browser.folder.c_str()), {0, height}, true);
    ImGuiListClipper visible;
    visible.Begin(static_cast<int>(browser.entries.size()));
    while (visible.Step()) {
        for (int k = visible.DisplayStart; k < visible.DisplayEnd; ++k) {
            const FolderEntry& entry = browser.entries[k];
            if (list_item(entry.name, entry.name + (entry.is_folder ? "/" : ""),
                          entry.is_folder ? palette::accent : palette::text,
                          entry.name == browser.name)) {
                clicked = entry;
            }
        }
    }
    if (browser.entries.empty()) {
        text("No folders or " + browser.request.extensions.front() + " files here",
             palette::quiet_text);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();

    // The second half of a double click on a folder falls on whatever that folder holds.
    if (!clicked || ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        return clicked && clicked->name == browser.name;
    }
    if (clicked->is_folder) {
        dialogs.enter(browser.folder / clicked->name);
    } else {
        browser.name = clicked->name;
    }
    return false;
}

/// Keeps the keyboard whenever nothing else is in use. Returns whether Enter was pressed.
bool name_box(std::string& name) {
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    const bool entered = text_box(
        "##name", name, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll,
        "A name or a path");
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        ImGui::SetKeyboardFocusHere(-1);
    }
    return entered;
}

} // namespace

void file_browser(Dialogs& dialogs) {
    Browser& browser = *dialogs.browser();
    heading(browser.request.title);
    ImGui::Spacing();
    folder_row(dialogs);
    const bool double_clicked = entry_list(dialogs);
    const bool entered = name_box(browser.name);
    if (!browser.problem.empty()) {
        text(browser.problem, palette::error);
    }
    const bool reads = browser.request.use == FileRequest::Use::read;
    const std::optional<int> pressed =
        dialog_buttons(std::array<std::string, 2>{reads ? "Open" : "Save", "Cancel"}, 0);
    if (pressed == 1) {
        dialogs.cancel_browser();
    } else if (pressed == 0 || entered || double_clicked) {
        dialogs.confirm();
    }
}

} // namespace hexplanet
