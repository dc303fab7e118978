#pragma once

#include "mesh/legend.hpp"
#include "mesh/marks.hpp"
#include "viewer/jobs.hpp"
#include "viewer/messages.hpp"
#include "viewer/navigator.hpp"
#include "viewer/planet_builder.hpp"

#include <filesystem>

namespace hexplanet {

/// Everything that the user sets, as one value. It changes only through Viewer::change().
struct Settings {
    Recipe recipe;
    Relief relief;
    Look look;
    Sun sun;
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Work that the user is waiting for.
struct Activity {
    std::string label;
    /// From 0 to 1, where it is known.
    std::optional<float> share;
};

/// The viewer's state and operations, without a window. An operation that cannot be done leaves
/// a message and changes nothing.
class Viewer {
public:
    /// `first` is shown until the planet of `recipe` is ready. `wake` is called from other threads
    /// when advance() has something to collect.
    Viewer(Scene first, const Recipe& recipe, const std::function<void()>& wake);

    /// Collects finished work, and moves what is moving. Call it before each frame.
    void advance(double now_s);
    /// When advance() is next due though nothing happens; nothing when all is at rest.
    std::optional<double> next_advance_s() const;

    const Scene& scene() const { return scene_; }
    const Planet& planet() const { return scene_.surface->planet(); }
    Navigator& navigator() { return navigator_; }
    Messages& messages() { return messages_; }
    std::optional<Activity> activity() const;
    /// Names the planet on screen.
    std::string title() const;
    /// An empty size is ignored.
    void resize(SizePx size);

    /// What was asked for; planet() catches up with it.
    const Settings& settings() const { return settings_; }
    void change(const Settings& settings);
    void set_n(int n);
    void type_n(const std::string& text);
    /// Also drops the imported heightmap and every setting that a preset decides.
    void set_preset(Preset preset);
    /// Picks a seed that is easy to say and to write down.
    void new_seed();
    const Legend& legend() const { return legend_; }
    /// The share of cells under the sea: the one asked for, or else the planet's own.
    double ocean() const { return settings_.recipe.ocean.value_or(ocean_share_); }
    /// Imports a tile set, or an image as the heightmap, in the background.
    void open(const std::filesystem::path& file);

    /// Where the pointer is in the picture; nothing when it is elsewhere or busy.
    void point_at(std::optional<glm::dvec2> pixel) { pointer_ = pixel; }
    std::optional<Cell> hovered() const { return hovered_; }
    std::optional<Cell> selected() const { return selected_; }
    void select(std::optional<Cell> cell);
    /// Selects what is drawn at a pixel; the sky clears the selection.
    void click(glm::dvec2 pixel);
    /// Selects a cell, written in any form that Grid::parse_cell() reads, and flies there.
    void go_to(std::string_view text);
    /// The selected cell's record, for the clipboard.
    std::optional<std::string> copy_selected();
    std::vector<Mark> marks() const;

    /// Saves the scene's picture, in the background, under a new name in a folder.
    void save_screenshot(std::vector<std::uint8_t> rgb, const std::filesystem::path& folder);

private:
    void collect_planet();
    /// Runs an operation, and turns its failure into a message.
    bool attempt(const std::function<void()>& operation);

    Scene scene_;
    Settings settings_;
    double ocean_share_;
    Legend legend_;
    double now_s_ = 0;
    Navigator navigator_;
    Messages messages_;

    std::optional<glm::dvec2> pointer_;
    std::optional<Cell> hovered_;
    std::optional<Cell> selected_;
    /// Outlives changes of the grid, so that a detour through a coarse one loses nothing.
    glm::dvec3 selected_place_{0};

    PlanetBuilder builder_;
    Jobs jobs_;
};

inline constexpr Colour hover_colour{255, 255, 255};
inline constexpr Colour selection_colour{255, 196, 77};

} // namespace hexplanet
