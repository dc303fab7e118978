#include "viewer/files/files.hpp"

#include "base/system/file_lock.hpp"
#include "base/system/user_folders.hpp"
#include "viewer/wording.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/chrono.h>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> planet_extensions() {
    return {".planet"};
}

std::string name_of(const fs::path& file) {
    return file.empty() ? "a new planet" : file.filename().string();
}

std::string local_time_text(fs::file_time_type time) {
    using std::chrono::system_clock;
    const auto moment =
        time_point_cast<system_clock::duration>(std::chrono::file_clock::to_sys(time));
    return fmt::format("{:%Y-%m-%d at %H:%M}", fmt::localtime(system_clock::to_time_t(moment)));
}

} // namespace

Files::Files(Viewer& viewer, const fs::path& preference_folder, const Origin& origin)
    : viewer_(viewer), recent_(preference_folder),
      autosaver_(viewer.document(), viewer.messages(), preference_folder),
      folder_(recent_.files().empty() ? home_folder() : recent_.files().front().parent_path()) {
    if (!origin.file.empty()) {
        mark_saved(origin, viewer_.document().state_id());
        if (viewer_.settings().recipe != viewer_.document().world().recipe()) {
            saved_state_.reset(); // Options have changed it since it was read.
        }
    }
    // The newest is asked about last, and so is on top.
    const std::vector<std::shared_ptr<Autosave>> abandoned = Autosave::abandoned(preference_folder);
    std::for_each(abandoned.rbegin(), abandoned.rend(), [this](const auto& one) { offer(one); });
}

void Files::advance(double now_s) {
    if (stage_ == Stage::terminating && (!is_unsaved() || autosaver_.flush(*origin_))) {
        stage_ = Stage::closed;
    }
    if (stage_ != Stage::open) {
        return;
    }
    if (viewer_.document().held_change() && !dialogs_.is_open()) {
        ask_to_regenerate();
    }
    if (is_unsaved()) {
        autosaver_.advance(now_s, *origin_);
    } else {
        autosaver_.discard();
    }
}

std::string Files::title() const {
    return viewer_.title() + (origin_->file.empty()
                                  ? ""
                                  : " - " + name_of(origin_->file) + (is_unsaved() ? "*" : ""));
}

bool Files::is_unsaved() const {
    const auto [state_id, dab_id] = viewer_.document().revision();
    return dab_id != 0 ||
           (state_id != saved_state_ && (is_wanted_ || viewer_.document().has_edits()));
}

void Files::protect_work(const std::function<void()>& then) {
    if (!is_unsaved()) {
        return then();
    }
    // The planet can change again while it is being saved.
    const auto save_first = [this, then] { save([this, then] { protect_work(then); }); };
    dialogs_.ask(
        {"Save your changes?",
         "The changes to " + name_of(origin_->file) + " will be lost unless you save them.",
         {{"Save", save_first}, {"Discard", then}, {"Cancel"}}});
}

void Files::open(const fs::path& file) {
    load(file, "Opening " + name_of(file),
         [this](const Origin& read) { mark_saved(read, viewer_.document().state_id()); });
}

void Files::load(const fs::path& file, const std::string& label,
                 const std::function<void(const Origin&)>& then) {
    protect_work([=, this] {
        viewer_.start_job(label, [=, this, state = viewer_.document().state_id(),
                                  look = viewer_.settings().look](Progress& progress) {
            if (std::error_code missing; is_fifo(file, missing)) {
                throw std::runtime_error("cannot open a pipe here; choose a .planet file");
            }
            const Origin read{file, stamp_of(file)};
            const auto world = std::make_shared<World>(open_world(file, progress));
            const auto show = [this, model = make_model(world, look, progress), then, read] {
                viewer_.load(model);
                origin_ = std::make_shared<Origin>();
                autosaver_.discard();
                then(read);
            };
            // The user agreed to lose the work as it was then, and nothing done since.
            return Jobs::Completion([this, state, show] {
                if (stage_ == Stage::open) {
                    state == viewer_.document().state_id() ? show() : protect_work(show);
                }
            });
        });
    });
}

void Files::browse(FileRequest request) {
    request.action = [this, action = std::move(request.action)](const fs::path& file) {
        folder_ = file.parent_path();
        action(file);
    };
    dialogs_.browse(std::move(request), folder_);
}

void Files::choose_planet() {
    browse({"Open a planet", FileRequest::Use::read, planet_extensions(),
            std::bind_front(&Files::open, this)});
}

void Files::save(const std::function<void()>& then) {
    if (origin_->file.empty()) {
        save_as(then);
    } else {
        write(origin_->file, origin_, then);
    }
}

void Files::save_as(const std::function<void()>& then) {
    const fs::path name = planet_name(viewer_.settings().recipe);
    browse({"Save the planet", FileRequest::Use::write, planet_extensions(),
            [this, then](const fs::path& file) { write(file, nullptr, then); },
            origin_->file.empty() ? name.stem().string() + ".planet" : name_of(origin_->file)});
}

void Files::write(const fs::path& file, const std::shared_ptr<const Origin>& expected,
                  const std::function<void()>& then) {
    is_wanted_ = true;
    const auto finish = [=, this, own = origin_](const Origin& written, std::uint64_t state) {
        viewer_.messages().add(Message::Kind::note, "Saved " + file.string());
        if (own == origin_) {
            mark_saved(written, state);
            then();
        }
    };
    const auto ask = [=, this] {
        if (expected == origin_) {
            dialogs_.ask_to_replace(file, "has been changed outside this window",
                                    [=, this] { write(file, nullptr, then); });
            dialogs_.question()->highlighted = 1; // Nobody expects this question after Ctrl+S.
        }
    };
    viewer_.document().read_world(
        "Saving " + name_of(file),
        [=](const World& world, std::uint64_t state, Progress& progress) -> Jobs::Completion {
            const FileLock turn(file, progress);
            if (expected && Origin{file, expected->stamp}.has_changed()) {
                return ask;
            }
            save_world(world, file, progress);
            return std::bind_front(finish, Origin{file, stamp_of(file)}, state);
        });
}

void Files::mark_saved(const Origin& origin, std::uint64_t state) {
    *origin_ = {absolute(origin.file).lexically_normal(), origin.stamp};
    folder_ = origin_->file.parent_path();
    saved_state_ = state;
    is_wanted_ = true;
    recent_.add(origin_->file);
    if (!is_unsaved()) {
        autosaver_.discard();
    }
}

void Files::offer(const std::shared_ptr<Autosave>& autosave) {
    const fs::file_time_type time = written_at(autosave->planet_file());
    const auto recover = [this, autosave] {
        while (const Question* other_offer = dialogs_.question()) {
            dialogs_.answer(static_cast<int>(other_offer->choices.size()) - 1);
        }
        load(autosave->planet_file(), "Recovering", [this, autosave](const Origin&) {
            *origin_ = autosave->origin();
            saved_state_.reset();
            is_wanted_ = true;
            autosaver_.adopt(autosave);
        });
    };
    dialogs_.ask(
        {"Recover unsaved work?",
         fmt::format("hexplanet ended with unsaved changes to {}. They were autosaved on {}.",
                     name_of(autosave->origin().file), local_time_text(time)),
         {{"Recover", recover}, {"Discard", [autosave] { autosave->discard(); }}, {"Later"}}});
}

void Files::ask_to_regenerate() {
    dialogs_.ask({"Generate the planet again?",
                  "Another version of hexplanet made this planet. This change generates it again, "
                  "and its land and climate may come out differently. Your edits stay. "
                  "This cannot be undone.",
                  {{"Regenerate", [this] { viewer_.document().answer_held_change(true); }},
                   {"Cancel", [this] { viewer_.document().answer_held_change(false); }}}});
}

void Files::close() {
    if (dialogs_.question() != nullptr && is_unsaved()) {
        return;
    }
    dialogs_.cancel_browser();
    protect_work([this] {
        autosaver_.discard();
        stage_ = Stage::closed;
    });
}

void Files::terminate() {
    stage_ = stage_ == Stage::open && is_unsaved() ? Stage::terminating : Stage::closed;
}

} // namespace hexplanet
