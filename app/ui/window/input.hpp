#pragma once

#include "ui/panels/panels.hpp"
#include "ui/window/gui.hpp"
#include "ui/window/keys.hpp"
#include "viewer/navigation/pointer.hpp"

namespace hexplanet {

/// Turns the events that no panel takes into the viewer's operations. All that it is given must
/// outlive it.
class Input {
public:
    Input(const Gui& gui, Viewer& viewer, Files& files, ImportExport& import_export,
          PanelState& panels)
        : gui_(gui), viewer_(viewer), files_(files), import_export_(import_export), panels_(panels),
          pointer_(viewer) {}

    /// In the window's units.
    void set_window_size(glm::dvec2 size) { pointer_.set_window_size(size); }
    void handle(std::span<const SDL_Event> events);
    /// Acts on what lasts from frame to frame: where the pointer rests, and what is held down.
    void hold();

private:
    void handle_pointer(const SDL_Event& event);
    void handle_signal(bool is_hangup);
    /// Returns whether the event chose a tool, or the tool in use took it.
    bool offer_to_tools(const SDL_Event& event);
    bool is_for_a_panel(Command command) const;
    void obey(Command command);

    const Gui& gui_;
    Viewer& viewer_;
    Files& files_;
    ImportExport& import_export_;
    PanelState& panels_;
    Pointer pointer_;
    Arrows arrows_;
    glm::dvec2 position_{0};
    bool is_ending_ = false;
    bool was_told_to_quit_ = false;
};

} // namespace hexplanet
