#include "viewer/autosaver.hpp"

#include <utility>

namespace hexplanet {

void Autosaver::advance(double now_s, const std::filesystem::path& origin) {
    const std::uint64_t state = viewer_.state_id();
    const bool changed = std::exchange(seen_state_, state) != state;
    if (is_writing() || state == written_state_ || state == failed_state_) {
        due_s_.reset();
    } else if (changed || !due_s_) {
        due_s_ = now_s + delay_s;
    } else if (now_s >= *due_s_) {
        write(Viewer::Urgency::idle, origin);
    }
}

void Autosaver::flush(const std::filesystem::path& origin) {
    if (viewer_.state_id() != written_state_) {
        write(Viewer::Urgency::asked, origin);
    }
}

void Autosaver::write(Viewer::Urgency urgency, const std::filesystem::path& origin) {
    const auto fail = [this](std::uint64_t state, const std::string& cause) {
        failed_state_ = state;
        viewer_.messages().add(Message::Kind::error, "No autosave: " + cause);
    };
    due_s_.reset();
    try {
        autosave_ = autosave_ ? autosave_ : Autosave::create(preference_folder_);
    } catch (const std::runtime_error& error) {
        return fail(viewer_.state_id(), error.what());
    }
    // A write that is cancelled at its very end has replaced the copy all the same.
    written_state_.reset();
    const auto job = std::make_shared<std::shared_ptr<Autosave>>(autosave_);
    writing_ = job;
    viewer_.read_world("Autosaving", urgency,
                       [this, job, origin, fail](const World& world, std::uint64_t state,
                                                 Progress& progress) -> Jobs::Sequel {
                           try {
                               (*job)->write(world, origin, progress);
                           } catch (const Cancelled&) {
                               throw;
                           } catch (const std::exception& error) {
                               return std::bind_front(fail, state, std::string(error.what()));
                           }
                           return [this, job, state] {
                               if (*job == autosave_) {
                                   written_state_ = state;
                               }
                           };
                       });
}

void Autosaver::discard() {
    if (autosave_) {
        std::exchange(autosave_, nullptr)->discard();
    }
    written_state_.reset();
    due_s_.reset();
}

void Autosaver::adopt(std::shared_ptr<Autosave> autosave) {
    discard();
    autosave_ = std::move(autosave);
    written_state_ = viewer_.state_id();
}

} // namespace hexplanet
