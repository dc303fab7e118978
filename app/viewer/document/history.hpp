#pragma once

#include "mesh/look/look.hpp"
#include "mesh/look/relief.hpp"

#include <hexplanet/edits.hpp>
#include <hexplanet/recipe.hpp>

namespace hexplanet {

/// Everything that the user sets or paints, as one value.
struct Settings {
    Recipe recipe;
    Relief relief;
    Look look;
    Sun sun;
    Edits edits{};
    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The settings as they are, were and will be again.
class History {
public:
    explicit History(Settings first) { restart(std::move(first)); }

    const Settings& now() const { return steps_[position_].settings; }
    /// Equal ids mean the same recipe and edits.
    std::uint64_t state_id() const { return steps_[position_].state_id; }

    /// Forgets every other step.
    void restart(Settings settings);
    void record(Settings settings);
    /// Forgets the present step, which could not be built, and goes to one with these settings.
    void retreat_to(const Settings& settings);
    /// Call once a frame. While a control is held, its changes make one step, or none if they
    /// cancel out.
    void hold(bool is_held);

    bool can_undo() const { return position_ > 0; }
    bool can_redo() const { return position_ + 1 < steps_.size(); }
    void undo();
    void redo();

private:
    struct Step {
        Settings settings;
        std::uint64_t state_id;
    };

    std::vector<Step> steps_;
    std::size_t position_ = 0;
    std::uint64_t last_state_id_ = 0;
    bool just_recorded_ = false;
    bool merges_ = false;
};

} // namespace hexplanet
