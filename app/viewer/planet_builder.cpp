#include "viewer/planet_builder.hpp"

#include <utility>

namespace hexplanet {
namespace {

/// Nothing if it was cancelled.
std::optional<PlanetBuilder::Outcome> attempt(const Recipe& recipe, Progress& progress) {
    try {
        const std::shared_ptr<const Surface> surface = build_surface(recipe, progress);
        return PlanetBuilder::Outcome{surface, ocean_share(surface->planet()), ""};
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return PlanetBuilder::Outcome{nullptr, 0, "the planet does not fit in memory; lower N"};
    } catch (const std::exception& error) {
        return PlanetBuilder::Outcome{nullptr, 0, error.what()};
    }
}

} // namespace

Recipe preview_of(Recipe recipe) {
    recipe.n = std::min(recipe.n, preview_n);
    return recipe;
}

std::shared_ptr<const Surface> build_surface(const Recipe& recipe, Progress& progress) {
    return std::make_shared<const Surface>(
        std::make_shared<const Planet>(generate(recipe, progress)), progress);
}

PlanetBuilder::PlanetBuilder(Recipe shown, std::function<void()> wake)
    : wake_(std::move(wake)), built_(std::move(shown)), worker_([this] { work(); }) {}

PlanetBuilder::~PlanetBuilder() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        if (cancellable_ != nullptr) {
            cancellable_->cancel();
        }
    }
    changed_.notify_one();
    worker_.join();
}

void PlanetBuilder::request(const Recipe& recipe) {
    const std::lock_guard lock(mutex_);
    wanted_ = recipe;
    if (cancellable_ != nullptr) {
        cancellable_->cancel();
    }
    changed_.notify_one();
}

std::optional<PlanetBuilder::Outcome> PlanetBuilder::take() {
    const std::lock_guard lock(mutex_);
    return std::exchange(outcome_, std::nullopt);
}

std::optional<float> PlanetBuilder::progress() const {
    const std::lock_guard lock(mutex_);
    if (!wanted_ && !outcome_) {
        return std::nullopt;
    }
    return cancellable_ != nullptr ? cancellable_->share() : 0;
}

Recipe PlanetBuilder::next_step(const Recipe& wanted) const {
    return preview_of(wanted) == preview_of(built_) ? wanted : preview_of(wanted);
}

void PlanetBuilder::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [this] { return closing_ || wanted_; });
        if (closing_ || !wanted_) {
            return;
        }
        const Recipe goal = *wanted_;
        if (goal == built_) {
            wanted_.reset();
            wake_();
            continue;
        }
        const Recipe step = next_step(goal);
        Progress progress;
        cancellable_ = step.n > preview_n ? &progress : nullptr;
        lock.unlock();
        std::optional<Outcome> outcome = attempt(step, progress);
        lock.lock();
        cancellable_ = nullptr;
        if (!outcome) {
            continue;
        }
        if (outcome->surface) {
            built_ = step;
        } else if (wanted_ == goal) {
            wanted_.reset();
        } else {
            continue; // Nobody is waiting for the planet that failed.
        }
        outcome_ = std::move(outcome);
        wake_();
    }
}

} // namespace hexplanet
