#pragma once

#include "mesh/look/legend.hpp"
#include "viewer/tools/construction_steps.hpp"
#include "viewer/tools/toolbox.hpp"

#include <filesystem>

namespace hexplanet {

/// The viewer's state and operations, without a window. An operation that cannot be done leaves
/// a message and changes nothing.
class Viewer {
public:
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
    /// The scene follows what is done to it at the next advance().
    Document& document() { return document_; }
    Navigator& navigator() { return navigator_; }
    Selection& selection() { return selection_; }
    Toolbox& tools() { return tools_; }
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
    /// Takes a recipe in which a slider has moved, as far as the other settings allow.
    void slide_to(const Recipe& recipe);
    /// Stops as slide_to() does, where a typed N is refused.
    void set_n(int n);
    void type_n(const std::string& text);
    /// Also drops the imported heightmap and every setting that a preset decides, and pentagons
    /// that cannot hold on it.
    void set_preset(Preset preset);
    /// Picks a seed that is easy to say and to write down.
    void new_seed();
    /// These two take the notes away, which spoke of another step.
    void undo();
    void redo();
    /// Shows another world, and clears the history.
    void load(Model model);

    /// The view is not a setting: like the camera, it is neither saved nor undone.
    void set_style(const ViewStyle& style) { navigator_.restyle(style); }
    const ConstructionSteps& construction() const { return construction_; }
    void change_construction(const std::function<void(ConstructionSteps&)>& change);

    /// Runs work that does not read the world in the background.
    void start_job(std::string label, std::function<Jobs::Completion(Progress&)> work);
    /// Saves the scene's picture, in the background, under a new name in a folder.
    void save_screenshot(std::vector<std::uint8_t> rgb, const std::filesystem::path& folder);

private:
    /// Brings the scene in line with the document.
    void follow_document();

    Document document_;
    Scene scene_;
    Legend legend_;
    double now_s_ = 0;
    Navigator navigator_;
    Messages messages_;
    /// Those that the user has been told of.
    std::vector<std::string> unmet_requests_;
    Selection selection_{scene_, navigator_, messages_};
    Toolbox tools_{{document_, scene_, selection_, messages_}};
    ConstructionSteps construction_;
    Jobs jobs_;
};

} // namespace hexplanet
