#include "viewer/planet_builder.hpp"

#include <utility>

namespace hexplanet {
namespace {

Order order_of(const Surface& surface) {
    return {surface.planet().recipe, surface.look()};
}

/// Nothing if it was cancelled.
std::optional<PlanetBuilder::Outcome> attempt(const Order& order, const Surface& last,
                                              Progress& progress) {
    try {
        const std::shared_ptr<const Surface> surface =
            order.recipe == last.planet().recipe
                ? std::make_shared<const Surface>(last.shared_planet(), order.look, progress)
                : build_surface(order, progress);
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

Order preview_of(Order order) {
    order.recipe.n = std::min(order.recipe.n, preview_n);
    return order;
}

std::shared_ptr<const Surface> build_surface(const Order& order, Progress& progress) {
    return std::make_shared<const Surface>(
        std::make_shared<const Planet>(generate(order.recipe, progress)), order.look, progress);
}

PlanetBuilder::PlanetBuilder(std::shared_ptr<const Surface> shown, std::function<void()> wake)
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

void PlanetBuilder::request(const Order& order) {
    const std::lock_guard lock(mutex_);
    wanted_ = order;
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

Order PlanetBuilder::next_step(const Order& wanted) const {
    return preview_of(wanted).recipe == preview_of(order_of(*built_)).recipe ? wanted
                                                                             : preview_of(wanted);
}

void PlanetBuilder::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [this] { return closing_ || wanted_; });
        if (closing_ || !wanted_) {
            return;
        }
        const Order goal = *wanted_;
        if (goal == order_of(*built_)) {
            wanted_.reset();
            wake_();
            continue;
        }
        const Order step = next_step(goal);
        Progress progress;
        cancellable_ = step.recipe.n > preview_n ? &progress : nullptr;
        lock.unlock();
        std::optional<Outcome> outcome = attempt(step, *built_, progress);
        lock.lock();
        cancellable_ = nullptr;
        if (!outcome) {
            continue;
        }
        if (outcome->surface) {
            built_ = outcome->surface;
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
