#pragma once

#include "mesh/surface/surface.hpp"
#include "world/generation/stages.hpp"

#include <hexplanet/world.hpp>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace hexplanet {

/// Planets up to this N are quick to build, so they are always finished and shown.
inline constexpr int preview_n = 256;

/// What decides a surface.
struct BuildRequest {
    Recipe recipe;
    Look look;
    Edits edits{};
    friend bool operator==(const BuildRequest&, const BuildRequest&) = default;
};

/// The same planet at no more than `preview_n`.
BuildRequest preview_of(BuildRequest request);

/// A world, ready to draw.
struct Model {
    std::shared_ptr<World> world;
    std::shared_ptr<Surface> surface;
    /// Before any edits.
    double ocean_share = 0;
    std::vector<std::string> unmet_requests{};

    BuildRequest request() const { return {world->recipe(), surface->look(), world->edits()}; }
};

Model make_model(std::shared_ptr<World> world, Look look, Progress& progress);
/// Throws as make_world() does.
Model build_model(const BuildRequest& request, Progress& progress);

/// Builds the latest recipe on a thread of its own, one planet at a time. A large planet is
/// preceded by its preview, unless the last planet already showed as much or has its land. It reads
/// earlier worlds only while it has progress() to report.
class PlanetBuilder {
public:
    struct Outcome {
        /// Empty if the build failed.
        Model model;
        std::string error;
    };

    /// `shown` is what is on screen. `wake` is called, on the builder's thread,
    /// whenever there is an outcome to take.
    PlanetBuilder(Model shown, std::function<void()> wake);
    ~PlanetBuilder();

    /// Drops every request, and goes on from another planet.
    void restart(Model shown);
    /// Supersedes every earlier request.
    void request(const BuildRequest& request);
    /// The newest outcome, once.
    std::optional<Outcome> take();
    /// From 0 to 1; nothing once the last request has been built.
    std::optional<float> progress() const;

private:
    void work();
    void choose_reusable(const Recipe& wanted);
    Model build(const BuildRequest& step, bool is_goal, Progress& progress);
    BuildRequest next_step(const BuildRequest& wanted) const;

    std::function<void()> wake_;
    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Model built_;
    /// The last world of the wanted size, kept behind a preview while its continents hold.
    std::shared_ptr<World> reusable_;
    /// Takes its place once it is to have other weather, so that two large worlds are never held.
    std::optional<Groundwork> groundwork_;
    std::optional<BuildRequest> wanted_;
    std::optional<Outcome> outcome_;
    /// Set while a large planet is being built.
    Progress* cancellable_ = nullptr;
    bool is_building_ = false;
    bool closing_ = false;
    std::thread worker_;
};

} // namespace hexplanet
