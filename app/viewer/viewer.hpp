#pragma once

#include "mesh/look/legend.hpp"
#include "viewer/dialogs/messages.hpp"
#include "viewer/navigation/navigator.hpp"
#include "viewer/tools/brush_tool.hpp"
#include "viewer/tools/construction_steps.hpp"
#include "viewer/tools/route_tool.hpp"

#include <filesystem>

namespace hexplanet {

/// What the pointer does.
enum class Tool : std::uint8_t { inspect, measure, route, brush };

/// The viewer's state and operations, without a window. An operation that cannot be done leaves
/// a message and changes nothing.
class Viewer {
public:
    static constexpr int max_highlight_radius = 50;

    /// `first`, in `scene`, is shown until the planet of `recipe` is ready. `wake` is called from
    /// other threads when advance() has something to collect.
    Viewer(Model first, Scene scene, const Recipe& recipe, const std::function<void()>& wake);

    /// Collects finished work, and moves what is moving. Call it before each frame.
    void advance(double now_s);
    /// When advance() is next due though nothing happens; nothing when all is at rest.
    std::optional<double> next_advance_s() const;

    const Scene& scene() const { return scene_; }
    const Planet& planet() const { return scene_.surface->planet(); }
    const Legend& legend() const { return legend_; }
    Navigator& navigator() { return navigator_; }
    Messages& messages() { return messages_; }
    std::optional<Activity> activity() const;
    void cancel_activity();
    /// Names the planet on screen.
    std::string title() const;
    /// An empty size is ignored.
    void resize(SizePx size);
    /// Like the size, these belong to the display, and are neither saved nor undone.
    void set_density(double density) { scene_.density = density; }
    void set_quality(Quality quality) { scene_.quality = quality; }
    /// Tells the user why the scene could not be drawn, and makes it cheaper if it can be.
    void draw_less(const std::exception& failure);

    /// What was asked for; planet() catches up with it.
    const Settings& settings() const { return document_.settings(); }
    void change(const Settings& settings);
    void set_n(int n);
    void type_n(const std::string& text);
    /// Also drops the imported heightmap and every setting that a preset decides.
    void set_preset(Preset preset);
    /// Picks a seed that is easy to say and to write down.
    void new_seed();
    /// The share of cells under the sea: the one asked for, or else the planet's own.
    double ocean() const { return settings().recipe.ocean.value_or(document_.model().ocean_share); }

    /// The view is not a setting: like the camera, it is neither saved nor undone.
    void set_style(const ViewStyle& style) { navigator_.restyle(style); }
    const ConstructionSteps& construction() const { return construction_; }
    void change_construction(const std::function<void(ConstructionSteps&)>& change);

    History& history() { return document_.history(); }
    void undo();
    void redo();

    /// Shows another world, and clears the history. Making its surface takes a moment on the
    /// largest planets; a job can spare the window that by calling make_model() itself.
    void load(std::shared_ptr<World> world);
    void load(Model model);
    /// Equal ids mean the same recipe and edits.
    std::uint64_t state_id() const { return document_.history().state_id(); }
    const Document& document() const { return document_; }
    bool has_edits() const { return !settings().edits.empty(); }
    void read_world(std::string label, Document::Reader work);
    /// Runs work that does not read the world in the background.
    void start_job(std::string label, std::function<Jobs::Completion(Progress&)> work);
    const std::optional<Settings>& held_change() const { return document_.held_change(); }
    void answer_held_change(bool regenerate);

    /// Where the pointer is in the picture; nothing when it is elsewhere or busy.
    void point_at(std::optional<glm::dvec2> pixel) { pointer_ = pixel; }
    std::optional<Cell> hovered() const { return hovered_; }
    std::optional<Cell> selected() const { return selected_; }
    void select(std::optional<Cell> cell);
    /// Selects what is drawn at a pixel, or sends the unit there; the sky clears the selection.
    void click(glm::dvec2 pixel);
    /// With the route tool, drops or removes an obstacle.
    void second_click(glm::dvec2 pixel);
    /// Clears the selection, and takes the unit away if its tool is in use.
    void dismiss();
    /// Selects a cell, written in any form that Grid::parse_cell() reads, and flies there.
    void go_to(std::string_view text);
    /// Selects the pentagon after the selected one, and flies there.
    void visit_next_pentagon();
    /// The rows of the imported places in the selected cell.
    std::vector<std::size_t> selected_places() const;
    /// The selected cell's record, for the clipboard.
    std::optional<std::string> copy_selected();

    Tool tool() const { return tool_; }
    void set_tool(Tool tool);
    BrushTool& brush() { return brush_; }
    RouteTool& route() { return route_; }
    const RouteTool& route() const { return route_; }
    int& highlight_radius() { return highlight_radius_; }
    /// Returns whether a stroke began: with the brush, on the planet, while it can be painted.
    bool start_painting(glm::dvec2 pixel);
    void paint_to(glm::dvec2 pixel);

    std::vector<Mark> marks() const;
    /// The cells to draw a line through: the measured line, or the route.
    std::vector<Cell> path() const;
    /// What the tool has found, or what to do with it.
    std::string tool_status() const;

    /// Saves the scene's picture, in the background, under a new name in a folder.
    void save_screenshot(std::vector<std::uint8_t> rgb, const std::filesystem::path& folder);

private:
    std::optional<Cell> cell_drawn_at(glm::dvec2 pixel) const;
    /// Brings the scene in line with the document.
    void follow_document();
    /// Runs an operation, and turns its failure into a message.
    bool attempt(const std::function<void()>& operation);

    Document document_;
    Scene scene_;
    Legend legend_;
    double now_s_ = 0;
    Navigator navigator_;
    Messages messages_;
    /// Those that the user has been told of.
    std::vector<std::string> unmet_requests_;

    std::optional<glm::dvec2> pointer_;
    std::optional<Cell> hovered_;
    std::optional<Cell> selected_;
    /// Outlives changes of the grid, so that a detour through a coarse one loses nothing.
    glm::dvec3 selected_place_{0};

    Tool tool_ = Tool::inspect;
    int highlight_radius_ = 2;
    BrushTool brush_{document_};
    RouteTool route_{document_};
    ConstructionSteps construction_;
    Jobs jobs_;
};

inline constexpr Colour hover_colour{255, 255, 255};
inline constexpr Colour selection_colour{255, 196, 77};

} // namespace hexplanet
