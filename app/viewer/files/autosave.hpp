#pragma once

#include "base/system/file_stamp.hpp"
#include "base/system/marker_lock.hpp"
#include "world/file/draft.hpp"

#include <atomic>
#include <filesystem>

namespace hexplanet {

/// A copy of one window's unsaved work, in a folder of its own. The folder is locked for as long
/// as this object lives, and the system lifts the lock when a process dies.
class Autosave {
public:
    /// Makes a new, empty one. Throws std::runtime_error.
    static std::shared_ptr<Autosave> create(const std::filesystem::path& preference_folder);
    /// Locks and returns those that no running window holds, newest first.
    static std::vector<std::shared_ptr<Autosave>>
    abandoned(const std::filesystem::path& preference_folder);

    ~Autosave();
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;

    /// The origin's file is empty for a planet that was never saved. Throws as save_draft() does.
    void write(const Draft& draft, const Origin& origin, Progress& progress) const;
    std::filesystem::path planet_file() const { return folder_ / "work.planet"; }
    Origin origin() const;
    /// Deletes it when its last owner lets go, so that no write in progress can bring it back.
    void discard() { is_discarded_ = true; }

private:
    explicit Autosave(std::filesystem::path folder);
    /// Null if another holds the folder, or it cannot be locked.
    static std::shared_ptr<Autosave> hold(const std::filesystem::path& folder);

    std::filesystem::path folder_;
    MarkerLock lock_;
    std::atomic<bool> is_discarded_ = false;
};

/// When a file was last written; the earliest time there is, if it is missing.
std::filesystem::file_time_type written_at(const std::filesystem::path& file);

} // namespace hexplanet
