#include "viewer/document/document.hpp"

#include "world/generation/stages.hpp"
#include "world/planet/idle_settings.hpp"

#include <fmt/core.h>

#include <utility>

namespace hexplanet {
namespace {

Settings settings_of(const Model& model, Relief relief, Sun sun) {
    return {model.world->recipe(), relief, model.surface->look(), sun, model.world->edits()};
}

/// Whether `longer` is `shorter` and one stroke more.
bool extends(const Edits& longer, const Edits& shorter) {
    return longer.size() == shorter.size() + 1 &&
           std::equal(shorter.begin(), shorter.end(), longer.begin());
}

} // namespace

Document::Document(Model model, Relief relief, Sun sun, std::function<void()> wake)
    : wake_(std::move(wake)), model_(std::move(model)), history_(settings_of(model_, relief, sun)),
      requested_(model_.request()), shown_(settings()), builder_(model_, wake_) {}

void Document::change(const Settings& wanted) {
    validate(wanted.recipe);
    end_stroke();
    Settings next = wanted;
    next.edits = settings().edits;
    if (world().made_by() != generator_version &&
        keeps_land(settings().recipe, world().planet().recipe) &&
        !keeps_land(next.recipe, settings().recipe)) {
        held_change_ = next;
        return;
    }
    history_.record(std::move(next));
    catch_up();
}

void Document::replace_edits(Edits edits) {
    end_stroke();
    Settings next = settings();
    next.edits = std::move(edits);
    record_alone(std::move(next));
    catch_up();
}

void Document::record_alone(Settings next) {
    history_.hold(false);
    history_.record(std::move(next));
    history_.hold(false);
}

void Document::answer_held_change(bool regenerate) {
    if (const std::optional<Settings> held = std::exchange(held_change_, std::nullopt);
        held && regenerate) {
        history_.restart(*held); // No undoing could bring the older generator back.
        catch_up();
    }
}

void Document::undo() {
    end_stroke();
    history_.undo();
    catch_up();
}

void Document::redo() {
    end_stroke();
    history_.redo();
    catch_up();
}

std::vector<std::string> Document::load(Model model) {
    end_stroke();
    stop_reading();
    std::vector<std::string> dropped;
    for (const Waiting& work : std::exchange(waiting_, {})) {
        dropped.push_back(work.label);
    }
    held_change_.reset();
    model_ = std::move(model);
    builder_.restart(model_);
    irreplaceable_.reset();
    history_.restart(settings_of(model_, settings().relief, settings().sun));
    requested_ = model_.request();
    shown_ = settings();
    return dropped;
}

void Document::catch_up() {
    const BuildRequest wanted{settings().recipe, settings().look, settings().edits};
    BuildRequest with_other_places = requested_;
    with_other_places.recipe.points = wanted.recipe.points;
    const bool in_place =
        can_paint() && wanted.recipe == requested_.recipe && wanted.look == requested_.look;
    if (wanted == requested_) {
        // Only the relief or the sun has changed.
    } else if (wanted == with_other_places && can_paint()) {
        model_.world->import_places(wanted.recipe.points);
    } else if (in_place && extends(requested_.edits, wanted.edits) && world().can_undo()) {
        stop_reading();
        model_.surface->refresh(model_.world->undo());
    } else if (in_place && extends(wanted.edits, requested_.edits)) {
        stop_reading();
        model_.surface->refresh(model_.world->redo(wanted.edits.back()));
    } else {
        rivers_.drop();
        builder_.request(wanted);
    }
    requested_ = wanted;
    shown_ = is_building() ? shown_ : settings();
}

bool Document::can_paint() const {
    return !is_building() && asked_.is_idle() && !held_change_;
}

void Document::stop_reading() {
    for (Jobs* jobs : {&rivers_, &queries_}) {
        jobs->drop();
    }
}

bool Document::begin_stroke(const Brush& brush) {
    end_stroke();
    if (can_paint()) {
        stop_reading();
        model_.world->begin_stroke(brush);
        is_painting_ = true;
    }
    return is_painting_;
}

void Document::dab(std::span<const Cell> cells) {
    if (is_painting_) {
        stop_reading();
        ++last_dab_id_;
        model_.surface->refresh(model_.world->dab(cells));
    }
}

bool Document::begin_shape() {
    end_stroke();
    is_drawing_shape_ = can_paint();
    return is_drawing_shape_;
}

void Document::sketch(Shape shape) {
    if (is_drawing_shape_) {
        unlaid_sketch_ = std::move(shape);
    }
}

void Document::lay_sketch() {
    if (const std::optional<Shape> shape = std::exchange(unlaid_sketch_, std::nullopt)) {
        stop_reading();
        try {
            model_.surface->refresh(model_.world->sketch(*shape));
        } catch (const std::exception&) {
            end_stroke();
            throw;
        }
        is_painting_ = true;
        ++last_dab_id_;
    }
}

void Document::end_shape() {
    if (is_drawing_shape_) {
        lay_sketch();
        end_stroke();
    }
}

void Document::drop_shape() {
    if (is_drawing_shape_ && std::exchange(is_painting_, false)) {
        stop_reading();
        model_.surface->refresh(model_.world->undo());
    }
    end_stroke();
}

void Document::end_stroke() {
    is_drawing_shape_ = false;
    unlaid_sketch_.reset();
    if (is_painting_) {
        stop_reading();
    }
    if (std::exchange(is_painting_, false) && model_.world->end_stroke()) {
        if (const Stroke& stroke = *world().edits().back(); stroke.kind == Stroke::Kind::water) {
            model_.surface->refresh(stroke.cells);
        }
        Settings next = settings();
        next.edits = requested_.edits = world().edits();
        record_alone(std::move(next));
        shown_ = settings();
    }
}

double Document::ocean() const {
    const Recipe& recipe = settings().recipe;
    return recipe.ocean && !why_ocean_is_idle(recipe) ? *recipe.ocean : model_.ocean_share;
}

Draft Document::draft() const {
    return {settings().recipe, is_painting_ ? world().edits_so_far() : settings().edits,
            model_.world};
}

void Document::read_world(std::string label, Reader work) {
    waiting_.push_back({std::move(label), std::move(work)});
    wake_();
}

void Document::advance() {
    lay_sketch();
    collect_model();
    for (Jobs* jobs : {&asked_, &rivers_, &queries_}) {
        jobs->finish_ended();
    }
    if (!is_building() && !is_painting_ && !is_drawing_shape_) {
        start_waiting_work();
    }
}

void Document::collect_model() {
    std::optional<PlanetBuilder::Outcome> outcome = builder_.take();
    if (!outcome) {
        return;
    }
    if (!outcome->model.world) {
        retreat();
        throw std::runtime_error(outcome->error);
    }
    stop_reading();
    if (world().made_by() != outcome->model.world->made_by()) {
        irreplaceable_ = model_;
    }
    model_ = std::move(outcome->model);
    if (model_.request() == requested_) {
        shown_ = settings();
        irreplaceable_.reset();
    }
}

void Document::retreat() {
    if (irreplaceable_) {
        stop_reading();
        model_ = *std::exchange(irreplaceable_, std::nullopt);
    } else if (shown_ == settings()) {
        // Not even the earlier planet fits any more, so what is on screen has to do.
        shown_ = settings_of(model_, settings().relief, settings().sun);
    }
    builder_.restart(model_);
    requested_ = model_.request();
    history_.retreat_to(shown_);
    catch_up();
}

void Document::start_waiting_work() {
    if (!world().is_settled()) {
        if (rivers_.is_idle()) {
            rivers_.start(
                "Updating rivers", [this, model = model_](Progress& progress) -> Jobs::Completion {
                    return [this, model, found = model.world->find_water_changes(progress)] {
                        queries_.drop();
                        model.surface->refresh(model.world->settle(found));
                    };
                });
        }
        return;
    }
    if (!waiting_.empty() && asked_.is_idle()) {
        asked_.start(waiting_.front().label, [work = waiting_.front().work, world = model_.world,
                                              state_id = history_.state_id()](Progress& progress) {
            return work(*world, state_id, progress);
        });
        waiting_.pop_front();
    }
}

std::optional<Activity> Document::activity() const {
    if (!asked_.is_idle()) {
        return asked_.activity();
    }
    if (const std::optional<float> share = builder_.progress()) {
        return Activity{fmt::format("Building N = {}", settings().recipe.n), share};
    }
    std::optional<Activity> rivers = rivers_.activity();
    if (rivers) {
        rivers->can_cancel = false;
    }
    return rivers;
}

void Document::cancel_activity() {
    asked_.cancel();
}

} // namespace hexplanet
