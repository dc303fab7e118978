#include "viewer/planet_builder.hpp"

#include <fmt/core.h>

#include <utility>

namespace hexplanet {
namespace {

/// Generates nothing that the last model already has.
Model rebuild(const Order& order, const std::shared_ptr<World>& last, Progress& progress) {
    if (!gives_same_cells(order.recipe, last->planet().recipe)) {
        return build_model(order, progress);
    }
    if (order.edits == last->edits() && order.recipe == last->planet().recipe) {
        return make_model(last, order.look, progress);
    }
    Planet unedited = last->unedited();
    unedited.recipe = order.recipe;
    return make_model(std::make_shared<World>(
                          make_world(std::move(unedited), order.edits, last->made_by(), progress)),
                      order.look, progress);
}

/// Nothing if it was cancelled.
std::optional<PlanetBuilder::Outcome> attempt(const Order& order, const Model& last,
                                              Progress& progress) {
    try {
        return PlanetBuilder::Outcome{rebuild(order, last.world, progress), ""};
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return PlanetBuilder::Outcome{
            {},
            fmt::format("a planet of N = {} does not fit in memory; choose a lower N",
                        order.recipe.n)};
    } catch (const std::exception& error) {
        return PlanetBuilder::Outcome{{}, error.what()};
    }
}

} // namespace

Order preview_of(Order order) {
    order.recipe.n = std::min(order.recipe.n, preview_n);
    return order;
}

Model make_model(std::shared_ptr<World> world, Look look, Progress& progress) {
    const std::shared_ptr<const Planet> planet(world, &world->planet());
    std::vector<std::string> notes = shortfalls(*world);
    const double ocean_share = world->unedited_ocean_share();
    return {std::move(world), std::make_shared<Surface>(planet, look, progress), ocean_share,
            std::move(notes)};
}

Model build_model(const Order& order, Progress& progress) {
    return make_model(std::make_shared<World>(make_world(order.recipe, order.edits, progress)),
                      order.look, progress);
}

PlanetBuilder::PlanetBuilder(Model shown, std::function<void()> wake)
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

void PlanetBuilder::restart(Model shown) {
    std::unique_lock lock(mutex_);
    wanted_.reset();
    if (cancellable_ != nullptr) {
        cancellable_->cancel();
    }
    changed_.wait(lock, [this] { return !is_building_; });
    built_ = std::move(shown);
    outcome_.reset();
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
    const Order preview = preview_of(wanted);
    return gives_same_cells(preview.recipe, preview_of(built_.order()).recipe) ? wanted : preview;
}

void PlanetBuilder::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [this] { return closing_ || wanted_; });
        if (closing_ || !wanted_) {
            return;
        }
        const Order goal = *wanted_;
        if (goal == built_.order()) {
            wanted_.reset();
            wake_();
            continue;
        }
        const Order step = next_step(goal);
        Progress progress;
        cancellable_ = step.recipe.n > preview_n ? &progress : nullptr;
        is_building_ = true;
        lock.unlock();
        std::optional<Outcome> outcome = attempt(step, built_, progress);
        lock.lock();
        cancellable_ = nullptr;
        is_building_ = false;
        changed_.notify_all();
        if (!outcome) {
            continue;
        }
        if (outcome->model.world) {
            built_ = outcome->model;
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
