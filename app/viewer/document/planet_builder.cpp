#include "viewer/document/planet_builder.hpp"

#include <fmt/core.h>

#include <utility>

namespace hexplanet {
namespace {

/// Generates nothing that the last world already has.
Model rebuild(const BuildRequest& request, const std::shared_ptr<World>& last, Progress& progress) {
    const bool is_same = request.edits == last->edits() && request.recipe == last->recipe();
    return make_model(is_same ? last
                              : std::make_shared<World>(remake_world(last.get(), request.recipe,
                                                                     request.edits, progress)),
                      request.look, progress);
}

/// Nothing if it was cancelled.
std::optional<PlanetBuilder::Outcome> attempt(const BuildRequest& request,
                                              const std::function<Model()>& build) {
    try {
        return PlanetBuilder::Outcome{build(), ""};
    } catch (const Cancelled&) {
        return std::nullopt;
    } catch (const std::bad_alloc&) {
        return PlanetBuilder::Outcome{
            {},
            fmt::format("a planet of N = {} does not fit in memory; choose a lower N",
                        request.recipe.n)};
    } catch (const std::exception& error) {
        return PlanetBuilder::Outcome{{}, error.what()};
    }
}

} // namespace

BuildRequest preview_of(BuildRequest request) {
    request.recipe.n = std::min(request.recipe.n, preview_n);
    return request;
}

Model make_model(std::shared_ptr<World> world, Look look, Progress& progress) {
    const std::shared_ptr<const Planet> planet(world, &world->planet());
    std::vector<std::string> notes = unmet_requests(*world);
    const double ocean_share = world->unedited_ocean_share();
    return {std::move(world), std::make_shared<Surface>(planet, look, progress), ocean_share,
            std::move(notes)};
}

Model build_model(const BuildRequest& request, Progress& progress) {
    return make_model(
        std::make_shared<World>(remake_world(nullptr, request.recipe, request.edits, progress)),
        request.look, progress);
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
    reusable_.reset();
    groundwork_.reset();
    outcome_.reset();
}

void PlanetBuilder::request(const BuildRequest& request) {
    const std::lock_guard lock(mutex_);
    wanted_ = request;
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

void PlanetBuilder::choose_reusable(const Recipe& wanted) {
    const auto serves = [&](const std::shared_ptr<World>& world) {
        return world && !stale_stages(world->planet().recipe, wanted).has(Stage::terrain);
    };
    reusable_ = serves(built_.world) ? built_.world : serves(reusable_) ? reusable_ : nullptr;
    if (groundwork_ && (reusable_ || !groundwork_->has_land_of(wanted))) {
        groundwork_.reset();
    }
}

Model PlanetBuilder::build(const BuildRequest& step, bool is_goal, Progress& progress) {
    if (!is_goal) {
        return rebuild(step, built_.world, progress);
    }
    if (reusable_ && !keeps_land(reusable_->planet().recipe, step.recipe)) {
        groundwork_.emplace(*std::exchange(reusable_, nullptr), step.recipe);
    }
    if (!groundwork_) {
        return rebuild(step, reusable_ ? reusable_ : built_.world, progress);
    }
    // A copy, since the next change may cancel this one.
    World world = Groundwork(*groundwork_).remake(step.recipe, step.edits, progress);
    return make_model(std::make_shared<World>(std::move(world)), step.look, progress);
}

BuildRequest PlanetBuilder::next_step(const BuildRequest& wanted) const {
    const BuildRequest preview = preview_of(wanted);
    const bool is_shown = gives_same_cells(preview.recipe, preview_of(built_.request()).recipe);
    return is_shown || keeps_land(built_.world->planet().recipe, wanted.recipe) ? wanted : preview;
}

void PlanetBuilder::work() {
    std::unique_lock lock(mutex_);
    for (;;) {
        changed_.wait(lock, [this] { return closing_ || wanted_; });
        if (closing_ || !wanted_) {
            return;
        }
        const BuildRequest goal = *wanted_;
        if (goal == built_.request()) {
            wanted_.reset();
            reusable_.reset();
            groundwork_.reset();
            wake_();
            continue;
        }
        choose_reusable(goal.recipe);
        const BuildRequest step = next_step(goal);
        Progress progress;
        cancellable_ = step.recipe.n > preview_n ? &progress : nullptr;
        is_building_ = true;
        lock.unlock();
        std::optional<Outcome> outcome =
            attempt(step, [&] { return build(step, step == goal, progress); });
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
