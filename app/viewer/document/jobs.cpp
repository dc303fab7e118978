#include "viewer/document/jobs.hpp"

namespace hexplanet {

void Jobs::start(std::string label, std::function<Completion(Progress&)> work) {
    const auto task = std::make_shared<std::packaged_task<Completion(Progress&)>>(std::move(work));
    Job& job = jobs_.emplace_back();
    job.label = std::move(label);
    job.completion = task->get_future();
    const auto run = [this, &job, task] {
        (*task)(job.progress);
        wake_();
    };
    try {
        job.thread = std::jthread(run);
    } catch (const std::exception&) {
        run(); // With no memory left for a thread, saving matters more than ever.
    }
}

void Jobs::finish_ended() {
    while (!jobs_.empty() && jobs_.front().completion.wait_for(std::chrono::seconds(0)) ==
                                 std::future_status::ready) {
        std::future<Completion> ended = std::move(jobs_.front().completion);
        jobs_.pop_front();
        try {
            ended.get()();
        } catch (const Cancelled&) {
            continue;
        }
    }
}

void Jobs::cancel() {
    for (Job& job : jobs_) {
        job.progress.cancel();
    }
}

void Jobs::drop() {
    cancel();
    jobs_.clear();
}

std::optional<Activity> Jobs::activity() const {
    if (jobs_.empty()) {
        return std::nullopt;
    }
    const float share = jobs_.front().progress.share();
    return Activity{jobs_.front().label, share > 0 ? std::optional(share) : std::nullopt, true};
}

} // namespace hexplanet
