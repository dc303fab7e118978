#pragma once

#include "viewer/document/history.hpp"
#include "viewer/document/jobs.hpp"
#include "viewer/document/planet_builder.hpp"
#include "world/file/draft.hpp"

#include <deque>

namespace hexplanet {

/// Equal ones mean the same recipe and edits, down to the stroke in hand.
struct Revision {
    std::uint64_t state_id = 0;
    /// 0 between strokes.
    std::uint64_t dab_id = 0;
    friend bool operator==(Revision, Revision) = default;
};

/// Keeps a world and its surface in step with the user's settings, edits and undo history.
///
/// Brushes change the world in place, on the viewer's thread. So nothing else may be reading it
/// then: a brush cancels the work that can start again, and waits for the rest.
class Document {
public:
    using Reader = std::function<Jobs::Completion(const World&, std::uint64_t state_id, Progress&)>;

    /// Takes its recipe, look and edits from `model`.
    Document(Model model, Relief relief, Sun sun, std::function<void()> wake);

    const World& world() const { return *model_.world; }
    const Model& model() const { return model_; }
    History& history() { return history_; }
    const History& history() const { return history_; }
    /// What was asked for; world() catches up with it.
    const Settings& settings() const { return history_.now(); }
    bool has_edits() const { return !settings().edits.empty(); }
    /// The share of cells under the sea: the one asked for, or else the planet's own.
    double ocean() const;
    /// Equal ids mean the same recipe and edits.
    std::uint64_t state_id() const { return history_.state_id(); }
    Revision revision() const { return {history_.state_id(), is_painting_ ? last_dab_id_ : 0}; }
    /// The work as it stands, for saving on another thread.
    Draft draft() const;
    const std::function<void()>& wake() const { return wake_; }

    /// Throws std::invalid_argument for a recipe out of range.
    void change(const Settings& wanted);
    /// One step of undo. Unless only the last edit goes, they are all laid again in the background.
    void replace_edits(Edits edits);
    void undo();
    void redo();
    /// Shows another world, and clears the history. Returns the labels of the work that
    /// was still waiting for the earlier one.
    std::vector<std::string> load(Model model);
    /// A change that would regenerate an older generator's planet waits for an answer.
    const std::optional<Settings>& held_change() const { return held_change_; }
    void answer_held_change(bool regenerate);

    bool can_paint() const;
    /// Does nothing, and returns false, unless can_paint(). Throws as World::begin_stroke() does.
    bool begin_stroke(const Brush& brush);
    void dab(std::span<const Cell> cells);
    /// Also ends a shape, as far as it has been laid.
    void end_stroke();

    /// Does nothing, and returns false, unless can_paint().
    bool begin_shape();
    /// Until anything ends the stroke.
    bool is_drawing_shape() const { return is_drawing_shape_; }
    /// Replaces the shape in hand. The next advance() lays the latest, so a frame pays for one.
    void sketch(Shape shape);
    /// Lays it now. Throws as World::sketch() does, and then ends the shape with the one before.
    void lay_sketch();
    /// Lays the latest sketch first.
    void end_shape();
    /// Takes the shape in hand off the planet, and leaves no step of undo.
    void drop_shape();

    /// Runs work in the background, once the world is built and settled and earlier work is done.
    void read_world(std::string label, Reader work);
    /// For questions about the world as it stands. Every change drops them.
    Jobs& queries() { return queries_; }

    /// Collects finished work and starts what was waiting. Throws what failed; call it again.
    void advance();
    std::optional<Activity> activity() const;
    void cancel_activity();

private:
    struct Waiting {
        std::string label;
        Reader work;
    };

    /// As a step of its own, even while a control is held.
    void record_alone(Settings next);
    void catch_up();
    void stop_reading();
    void collect_model();
    void retreat();
    void start_waiting_work();
    bool is_building() const { return builder_.progress().has_value(); }

    std::function<void()> wake_;
    Model model_;
    History history_;
    /// What the builder was last asked for, or what has been painted since.
    BuildRequest requested_;
    std::optional<Settings> held_change_;
    /// The last that were shown in full, to go back to if a build fails.
    Settings shown_;
    /// Their model, while it is one that could not be generated again.
    std::optional<Model> irreplaceable_;
    bool is_painting_ = false;
    bool is_drawing_shape_ = false;
    std::optional<Shape> unlaid_sketch_;
    std::uint64_t last_dab_id_ = 0;
    std::deque<Waiting> waiting_;
    PlanetBuilder builder_;
    Jobs asked_{wake_};
    Jobs rivers_{wake_};
    Jobs queries_{wake_};
};

} // namespace hexplanet
