#pragma once

#include "viewer/dialogs/messages.hpp"
#include "viewer/document/document.hpp"
#include "viewer/navigation/selection.hpp"
#include "viewer/tools/tool_list.hpp"
#include "viewer/tools/tool_options.hpp"
#include "viewer/tools/tool_overlay.hpp"

namespace hexplanet {

/// What a tool works with. All of it outlives the tool.
struct Workbench {
    Document& document;
    const Scene& scene;
    Selection& selection;
    Messages& messages;
};

/// Where the pointer acted.
struct Aim {
    /// In the picture.
    glm::dvec2 pixel;
    /// Nothing for the sky.
    std::optional<Cell> cell;
};

/// A row of the table of controls.
struct HelpRow {
    std::string input;
    std::string effect;
};

/// One use of the pointer. A tool overrides only what it needs, and has a line in tool_list.cpp.
class Tool {
public:
    explicit Tool(const Workbench& bench) : bench_(bench) {}
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    /// The text must outlive the tool.
    virtual std::string_view name() const = 0;
    virtual std::vector<HelpRow> help() const { return {}; }
    /// Asked for each frame, so that one option may depend on another.
    virtual std::vector<ToolOption> option_rows() { return {}; }
    /// One line: what it has found, or what to do next.
    virtual std::string status() const { return {}; }

    // Only the tool in use gets these. What they throw becomes a message.

    /// Whether dragging is its main use, so that the second button turns the view.
    virtual bool works_by_dragging() const { return false; }
    /// Returns whether it takes the press. It then gets drag() and one release(), and no click().
    virtual bool press(const Aim& /*aim*/) { return false; }
    virtual void drag(const Aim& /*aim*/) {}
    virtual void release() {}
    virtual void click(const Aim& aim) { selection().select(aim.cell); }
    virtual void second_click(const Aim& /*aim*/) {}
    /// Gets what a key types, or "Delete", "Backspace" or "Enter". Returns whether it takes the
    /// key, which then has no other meaning.
    virtual bool key(std::string_view /*typed*/) { return false; }
    /// The user has pressed Escape.
    virtual void dismiss() {}
    virtual void show(ToolOverlay& /*overlay*/) const {}
    /// Comes after show(), while the pointer is on a cell.
    virtual void show_pointer(const Aim& /*aim*/, ToolOverlay& /*overlay*/) const {}

    // Every tool gets these, in use or not.

    /// Adds what stays on screen under any tool. It comes before show().
    virtual void show_always(ToolOverlay& /*overlay*/) const {}
    /// Comes before each frame.
    virtual void advance(double /*now_s*/, bool /*is_in_use*/) {}
    /// Whether it needs frames though nothing happens.
    virtual bool is_moving() const { return false; }
    /// The planet has been built again, perhaps on a grid where its cells mean other places.
    virtual void follow_planet() {}
    /// Another world is about to be opened.
    virtual void leave_world() {}

protected:
    Document& document() const { return bench_.document; }
    const Scene& scene() const { return bench_.scene; }
    Selection& selection() const { return bench_.selection; }
    Messages& messages() const { return bench_.messages; }
    const Planet& planet() const { return document().world().planet(); }
    const Grid& grid() const { return planet().grid; }
    /// For the tools that make edits.
    ToolOption clear_edits_row() const {
        return {"Clear all edits", "Takes away every shape and stroke. Undo brings them back.",
                ToolOption::Action{[this] { document().replace_edits({}); },
                                   document().has_edits()
                                       ? std::nullopt
                                       : std::optional<std::string>("There are no edits")}};
    }

private:
    Workbench bench_;
};

template <class Kind>
std::unique_ptr<Tool> make_tool(const Workbench& bench) {
    return std::make_unique<Kind>(bench);
}

} // namespace hexplanet
