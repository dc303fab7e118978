#pragma once

#include "viewer/dialogs/messages.hpp"
#include "viewer/document/document.hpp"
#include "viewer/files/autosave.hpp"

namespace hexplanet {

/// Keeps a window's Autosave up to date with its unsaved work. It waits for no stroke, build or
/// river, and none of those waits for it.
class Autosaver {
public:
    /// It writes this long after the last change, or the latter after the first, if that is sooner.
    static constexpr double pause_s = 3;
    static constexpr double longest_wait_s = 5;

    Autosaver(const Document& document, Messages& messages, std::filesystem::path preference_folder)
        : document_(document), messages_(messages),
          preference_folder_(std::move(preference_folder)), jobs_(document.wake()) {}

    /// Call it while there is unsaved work.
    void advance(double now_s, const Origin& origin);
    std::optional<double> next_advance_s() const { return jobs_.is_idle() ? due_s_ : std::nullopt; }
    /// Writes without delay; call it until it returns that the copy is up to date. Throws
    /// std::runtime_error if that cannot be done.
    bool flush(const Origin& origin);

    /// Deletes the copy: the work is saved or unwanted.
    void discard();
    /// Goes on with the autosave from which the viewer's world has just been recovered.
    void adopt(std::shared_ptr<Autosave> autosave);

private:
    void write(const Origin& origin);

    const Document& document_;
    Messages& messages_;
    std::filesystem::path preference_folder_;
    std::shared_ptr<Autosave> autosave_;
    std::optional<Revision> seen_;
    /// The last that was written, is being written or failed. A full disk so gives one message.
    std::optional<Revision> tried_;
    bool has_failed_ = false;
    std::optional<double> due_s_;
    double latest_s_ = 0;
    Jobs jobs_;
};

} // namespace hexplanet
