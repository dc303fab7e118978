#include "viewer/jobs.hpp"

namespace hexplanet {

void Jobs::start(std::string label, std::function<Sequel()> work) {
    std::packaged_task<Sequel()> task(std::move(work));
    std::future<Sequel> sequel = task.get_future();
    std::jthread thread([this, task = std::move(task)]() mutable {
        task();
        wake_();
    });
    jobs_.push_back({std::move(label), std::move(sequel), std::move(thread)});
}

void Jobs::finish_ended() {
    while (!jobs_.empty() &&
           jobs_.front().sequel.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        std::future<Sequel> sequel = std::move(jobs_.front().sequel);
        jobs_.pop_front();
        sequel.get()();
    }
}

} // namespace hexplanet
