#pragma once

#include <cstdint>
#include <filesystem>

namespace hexplanet {

/// One try at locking an empty marker file, which only one object in all processes can hold. The
/// system lifts the lock when a process dies.
class MarkerLock {
public:
    enum class Outcome { held, busy, disk_has_no_locks };

    /// Creates the marker if need be, and does not wait for its holder. Throws std::system_error.
    explicit MarkerLock(std::filesystem::path marker);
    /// Lets go, and leaves the marker.
    ~MarkerLock();
    MarkerLock(const MarkerLock&) = delete;
    MarkerLock& operator=(const MarkerLock&) = delete;

    Outcome outcome() const { return outcome_; }
    /// Lets go and deletes the marker, in such a way that no two others come to hold it at once.
    /// Does nothing if the lock was busy.
    void remove_marker() noexcept;

private:
    static constexpr std::intptr_t closed = -1;

    std::filesystem::path marker_;
    std::intptr_t handle_ = closed;
    Outcome outcome_ = Outcome::busy;
};

} // namespace hexplanet
