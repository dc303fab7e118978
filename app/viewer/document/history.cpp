#include "viewer/document/history.hpp"

#include <algorithm>

namespace hexplanet {

void History::restart(Settings settings) {
    steps_ = {{std::move(settings), ++last_state_id_}};
    position_ = 0;
    hold(false);
}

void History::record(Settings settings) {
    if (settings == now()) {
        return;
    }
    if (merges_ && position_ > 0 && settings == steps_[position_ - 1].settings) {
        // The control is back where it was grabbed.
        steps_.resize(position_--);
        return hold(false);
    }
    const bool same_planet = settings.recipe == now().recipe && settings.edits == now().edits;
    Step step{std::move(settings), same_planet ? state_id() : ++last_state_id_};
    steps_.resize(merges_ ? position_ : position_ + 1);
    position_ = steps_.size();
    steps_.push_back(std::move(step));
    just_recorded_ = true;
}

void History::retreat_to(const Settings& settings) {
    const auto failed = steps_.erase(steps_.begin() + static_cast<long>(position_));
    const auto before =
        std::ranges::find(std::reverse_iterator(failed), steps_.rend(), settings, &Step::settings);
    auto found = before != steps_.rend()
                     ? std::prev(before.base())
                     : std::ranges::find(failed, steps_.end(), settings, &Step::settings);
    if (found == steps_.end()) {
        found = steps_.insert(failed, {settings, ++last_state_id_});
    }
    position_ = found - steps_.begin();
    hold(false);
}

void History::hold(bool is_held) {
    merges_ = is_held && (merges_ || just_recorded_);
    just_recorded_ = false;
}

void History::undo() {
    position_ -= can_undo() ? 1 : 0;
    hold(false);
}

void History::redo() {
    position_ += can_redo() ? 1 : 0;
    hold(false);
}

} // namespace hexplanet
