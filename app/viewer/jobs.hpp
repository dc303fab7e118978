#pragma once

#include <functional>
#include <future>
#include <list>
#include <string>
#include <thread>

namespace hexplanet {

/// Slow errands, such as reading and writing files, each on a thread of its own.
class Jobs {
public:
    /// What is left to do on the viewer's thread.
    using Sequel = std::function<void()>;

    /// `wake` is called, on the job's thread, when one ends.
    explicit Jobs(std::function<void()> wake) : wake_(std::move(wake)) {}

    void start(std::string label, std::function<Sequel()> work);
    /// Runs the sequels of the jobs that have ended, in the order of their starts. Throws what a
    /// job threw; call it again for the rest.
    void finish_ended();
    /// The label of the oldest unfinished job, or null.
    const std::string* current() const { return jobs_.empty() ? nullptr : &jobs_.front().label; }

private:
    struct Job {
        std::string label;
        std::future<Sequel> sequel;
        std::jthread thread;
    };

    std::function<void()> wake_;
    std::list<Job> jobs_;
};

} // namespace hexplanet
