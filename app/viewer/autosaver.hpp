#pragma once

#include "viewer/autosave.hpp"
#include "viewer/viewer.hpp"

namespace hexplanet {

/// Keeps a window's Autosave up to date with its unsaved work.
class Autosaver {
public:
    static constexpr double delay_s = 3;

    Autosaver(Viewer& viewer, std::filesystem::path preference_folder)
        : viewer_(viewer), preference_folder_(std::move(preference_folder)) {}

    /// Call it while there is unsaved work: writes it once it has not changed for delay_s.
    void advance(double now_s, const std::filesystem::path& origin);
    std::optional<double> next_advance_s() const { return due_s_; }
    /// Starts to write at once, unless the copy is up to date.
    void flush(const std::filesystem::path& origin);
    bool is_writing() const { return !writing_.expired(); }

    /// Deletes the copy: the work is saved or unwanted.
    void discard();
    /// Goes on with the autosave from which the viewer's world has just been recovered.
    void adopt(std::shared_ptr<Autosave> autosave);

private:
    void write(Viewer::Urgency urgency, const std::filesystem::path& origin);

    Viewer& viewer_;
    std::filesystem::path preference_folder_;
    std::shared_ptr<Autosave> autosave_;
    /// Expires with the job that writes, however that ends.
    std::weak_ptr<void> writing_;
    std::optional<std::uint64_t> seen_state_;
    std::optional<std::uint64_t> written_state_;
    /// Not tried again until the work changes, so that a full disk gives one message.
    std::optional<std::uint64_t> failed_state_;
    std::optional<double> due_s_;
};

} // namespace hexplanet
