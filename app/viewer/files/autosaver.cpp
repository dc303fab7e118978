#include "viewer/files/autosaver.hpp"

#include <utility>

namespace hexplanet {

void Autosaver::advance(double now_s, const Origin& origin) {
    const Revision revision = document_.revision();
    if (revision == tried_) {
        due_s_.reset();
    } else if (std::exchange(seen_, revision) != revision || !due_s_) {
        latest_s_ = due_s_ ? latest_s_ : now_s + longest_wait_s;
        due_s_ = std::min(now_s + pause_s, latest_s_);
    }
    try {
        jobs_.finish_ended();
        if (due_s_ && now_s >= *due_s_ && jobs_.is_idle()) {
            write(origin);
        }
    } catch (const std::exception& error) {
        has_failed_ = true;
        messages_.add(Message::Kind::error, "No autosave: " + cause_of(error));
    }
}

bool Autosaver::flush(const Origin& origin) {
    try {
        jobs_.finish_ended();
        if (jobs_.is_idle() && (has_failed_ || tried_ != document_.revision())) {
            write(origin);
        }
    } catch (const std::exception& error) {
        throw std::runtime_error("the unsaved work could not be autosaved: " + cause_of(error));
    }
    return jobs_.is_idle();
}

void Autosaver::write(const Origin& origin) {
    due_s_.reset();
    tried_ = document_.revision();
    has_failed_ = false;
    autosave_ = autosave_ ? autosave_ : Autosave::create(preference_folder_);
    jobs_.start("Autosaving",
                [autosave = autosave_, draft = document_.draft(), origin](Progress& progress) {
                    autosave->write(draft, origin, progress);
                    return [] {};
                });
}

void Autosaver::discard() {
    jobs_.drop();
    if (autosave_) {
        std::exchange(autosave_, nullptr)->discard();
    }
    tried_.reset();
    due_s_.reset();
}

void Autosaver::adopt(std::shared_ptr<Autosave> autosave) {
    discard();
    autosave_ = std::move(autosave);
    tried_ = document_.revision();
}

} // namespace hexplanet
