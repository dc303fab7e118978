#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"

namespace hexplanet {

void message_panel(Viewer& viewer) {
    const std::optional<Activity> activity = viewer.activity();
    if (viewer.messages().shown().empty() && !activity) {
        return;
    }
    const Panel panel("Messages", {0.5F, 1}, 0,
                      activity && activity->can_cancel ? 0 : ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(em(22));
    for (const Message& message : viewer.messages().shown()) {
        text(message.text, message.kind == Message::Kind::error ? palette::error : palette::text);
    }
    if (activity) {
        text(activity->label + "…");
        ImGui::ProgressBar(activity->share.value_or(0), {em(14), em(0.25F)}, "");
        if (activity->can_cancel && button("Cancel", em(14))) {
            viewer.cancel_activity();
        }
    }
    ImGui::PopTextWrapPos();
}

} // namespace hexplanet
