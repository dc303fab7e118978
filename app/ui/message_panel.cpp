#include "ui/panels.hpp"
#include "ui/widgets.hpp"

namespace hexplanet {

void message_panel(Viewer& viewer) {
    if (viewer.messages().shown().empty()) {
        return;
    }
    const Panel panel("Messages", {0.5F, 1}, 0, ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(em(22));
    for (const Message& message : viewer.messages().shown()) {
        text(message.text, message.kind == Message::Kind::error ? palette::error : palette::text);
    }
    ImGui::PopTextWrapPos();
}

} // namespace hexplanet
