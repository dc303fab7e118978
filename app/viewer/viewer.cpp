#include "viewer/viewer.hpp"

#include "viewer/files/screenshot.hpp"
#include "viewer/recipe_limits.hpp"
#include "viewer/wording.hpp"
#include "world/planet/ranges.hpp"

#include <fmt/core.h>

#include <sstream>
#include <utility>

namespace hexplanet {

Viewer::Viewer(Model first, Scene scene, const Recipe& recipe, const std::function<void()>& wake)
    : document_(std::move(first), scene.relief, scene.sun, wake), scene_(std::move(scene)),
      legend_(legend_of(planet(), settings().look.layer)), navigator_(scene_), jobs_(wake) {
    Settings wanted = settings();
    wanted.recipe = recipe;
    change(wanted);
    document_.history().restart(settings());
    scene_.style.solid = construction_.solid();
}

void Viewer::advance(double now_s) {
    now_s_ = now_s;
    messages_.advance(now_s);
    while (!messages_.attempt([this] {
        jobs_.finish_ended();
        document_.advance();
    })) {
    }
    follow_document();
    navigator_.advance(now_s);
    selection_.find_hovered();
    tools_.advance(now_s);
}

std::optional<double> Viewer::next_advance_s() const {
    constexpr double progress_interval_s = 0.1;
    if (navigator_.is_moving() || tools_.is_moving()) {
        return now_s_;
    }
    if (activity()) {
        return now_s_ + progress_interval_s;
    }
    if (!messages_.shown().empty()) {
        return std::ranges::min(messages_.shown(), {}, &Message::expires_s).expires_s;
    }
    return std::nullopt;
}

void Viewer::follow_document() {
    const Scene before = scene_;
    scene_.surface = document_.model().surface;
    scene_.revision = scene_.surface->revision();
    scene_.relief = settings().relief;
    if (scene_.surface != before.surface) {
        legend_ = legend_of(planet(), scene_.surface->look().layer);
        selection_.follow_planet();
        tools_.follow_planet();
    }
    if (unmet_requests_ != document_.model().unmet_requests) {
        unmet_requests_ = document_.model().unmet_requests;
        for (const std::string& note : unmet_requests_) {
            messages_.add(Message::Kind::note, note);
        }
    }
    if (scene_ != before) {
        navigator_.refit();
    }
    scene_.sun = settings().sun;
    scene_.places = document_.world().places();
}

std::optional<Activity> Viewer::activity() const {
    return jobs_.is_idle() ? document_.activity() : jobs_.activity();
}

void Viewer::cancel_activity() {
    if (jobs_.is_idle()) {
        document_.cancel_activity();
    }
    jobs_.cancel();
}

std::string Viewer::title() const {
    return fmt::format("hexplanet - {}, N = {}", planet_name(planet().recipe), planet().grid.n());
}

void Viewer::resize(SizePx size) {
    if (size.width > 0 && size.height > 0) {
        scene_.size = size;
    }
}

void Viewer::draw_less(const std::exception& failure) {
    std::string text = cause_of(failure);
    const std::string cause = text.substr(0, text.find(';'));
    Scene usual = scene_;
    usual.prism_px.reset();
    if (scene_.prism_threshold_px() < usual.prism_threshold_px()) {
        scene_.prism_px.reset();
        text = cause + "; only large cells are prisms now";
    } else if (std::exchange(scene_.quality, Quality::fast) == Quality::full) {
        text = cause + "; the quality is fast now";
    }
    messages_.add(Message::Kind::error, text);
}

void Viewer::change(const Settings& settings) {
    messages_.attempt([&] { document_.change(settings); });
    follow_document();
}

void Viewer::change_construction(const std::function<void(ConstructionSteps&)>& change) {
    messages_.attempt([&] { change(construction_); });
    scene_.style.solid = construction_.solid();
}

void Viewer::undo() {
    messages_.clear_notes();
    document_.undo();
    follow_document();
}

void Viewer::redo() {
    messages_.clear_notes();
    document_.redo();
    follow_document();
}

void Viewer::load(Model model) {
    tools_.leave_world();
    for (const std::string& label : document_.load(std::move(model))) {
        messages_.add(Message::Kind::error,
                      label + " did not start before another planet was opened");
    }
    follow_document();
}

void Viewer::start_job(std::string label, std::function<Jobs::Completion(Progress&)> work) {
    jobs_.start(std::move(label), std::move(work));
}

void Viewer::slide_to(const Recipe& recipe) {
    messages_.attempt([&] {
        validate_ranges(recipe);
        Settings next = settings();
        next.recipe = slide_towards(next.recipe, recipe, messages_);
        change(next);
    });
}

void Viewer::set_n(int n) {
    Recipe recipe = settings().recipe;
    recipe.n = n;
    slide_to(recipe);
}

void Viewer::type_n(const std::string& text) {
    std::istringstream words(text);
    if (int n = 0; words >> n && (words >> std::ws).eof()) {
        Settings next = settings();
        next.recipe.n = n;
        change(next);
    } else {
        messages_.add(Message::Kind::error,
                      fmt::format("N cannot be \"{}\"; give a whole number from 1 to {}", text,
                                  Recipe::max_n));
    }
}

void Viewer::set_preset(Preset preset) {
    Settings next = settings();
    next.recipe = switch_preset(next.recipe, preset, messages_);
    change(next);
}

void Viewer::new_seed() {
    Settings next = settings();
    next.recipe.seed = random_name();
    change(next);
}

void Viewer::save_screenshot(std::vector<std::uint8_t> rgb, const std::filesystem::path& folder) {
    jobs_.start(
        "Saving the picture",
        [this, rgb = std::move(rgb), size = scene_.size, folder](Progress&) -> Jobs::Completion {
            return [this, file = write_screenshot(folder, size, rgb)] {
                messages_.add(Message::Kind::note, "Saved " + file.string());
            };
        });
}

} // namespace hexplanet
