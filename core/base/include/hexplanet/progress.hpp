#pragma once

#include <atomic>
#include <exception>

namespace hexplanet {

/// Thrown out of long work once its Progress has been cancelled.
struct Cancelled : std::exception {
    const char* what() const noexcept override { return "cancelled"; }
};

/// Shared between long work and whoever waits for it. Every member is thread-safe.
class Progress {
public:
    /// The share of the work that is done, from 0 to 1.
    float share() const { return share_.load(std::memory_order_relaxed); }
    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }

    /// The work calls these often; both throw Cancelled after cancel().
    void check() const {
        if (cancelled_.load(std::memory_order_relaxed)) {
            throw Cancelled();
        }
    }
    void report(float share) {
        check();
        share_.store(share, std::memory_order_relaxed);
    }

private:
    std::atomic<float> share_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace hexplanet
