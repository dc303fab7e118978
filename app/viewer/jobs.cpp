#include "viewer/jobs.hpp"

namespace hexplanet {

void Jobs::start(std::string label, std::function<Sequel(Progress&)> work) {
    std::packaged_task<Sequel(Progress&)> task(std::move(work));
    Job& job = jobs_.emplace_back();
    job.label = std::move(label);
    job.sequel = task.get_future();
    job.thread = std::jthread([this, &job, task = std::move(task)]() mutable {
        task(job.progress);
        wake_();
    });
}

void Jobs::finish_ended() {
    while (!jobs_.empty() &&
           jobs_.front().sequel.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        std::future<Sequel> ended = std::move(jobs_.front().sequel);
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
