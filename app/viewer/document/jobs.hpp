#pragma once

#include <hexplanet/progress.hpp>

#include <functional>
#include <future>
#include <list>
#include <optional>
#include <string>
#include <thread>

namespace hexplanet {

/// Work that the user is waiting for.
struct Activity {
    std::string label;
    /// From 0 to 1, where it is known.
    std::optional<float> share;
    bool can_cancel = false;
};

/// Slow errands, such as reading and writing files, each on a thread of its own.
class Jobs {
public:
    /// What is left to do on the viewer's thread.
    using Completion = std::function<void()>;

    /// `wake` is called, on the job's thread, when one ends.
    explicit Jobs(std::function<void()> wake) : wake_(std::move(wake)) {}
    ~Jobs() { drop(); }

    void start(std::string label, std::function<Completion(Progress&)> work);
    /// Runs the completions of the jobs that have ended, in the order of their starts. Throws what
    /// a job threw, unless it was cancelled; call it again for the rest.
    void finish_ended();
    /// Asks every job to stop. One that ends anyway still has its completion run.
    void cancel();
    /// Cancels every job and waits for it, and runs no completion.
    void drop();

    bool is_idle() const { return jobs_.empty(); }
    /// The oldest unfinished job.
    std::optional<Activity> activity() const;

private:
    struct Job {
        std::string label;
        Progress progress;
        std::future<Completion> completion;
        std::jthread thread;
    };

    std::function<void()> wake_;
    std::list<Job> jobs_;
};

} // namespace hexplanet
