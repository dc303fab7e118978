#pragma once

#include "viewer/dialogs/dialogs.hpp"
#include "viewer/files/autosaver.hpp"
#include "viewer/files/recent_files.hpp"
#include "viewer/viewer.hpp"

namespace hexplanet {

/// Ties a viewer to its file: opens, saves and closes, and asks before any work could be lost.
class Files {
public:
    /// `origin` is where the viewer's world came from, or empty. Offers what a crash left behind.
    Files(Viewer& viewer, const std::filesystem::path& preference_folder,
          const Origin& origin = {});
    Files(const Files&) = delete;
    Files& operator=(const Files&) = delete;

    /// Call it after Viewer::advance(). After terminate(), throws std::runtime_error if work is
    /// lost.
    void advance(double now_s);
    std::optional<double> next_advance_s() const { return autosaver_.next_advance_s(); }

    Dialogs& dialogs() { return dialogs_; }
    RecentFiles& recent() { return recent_; }
    /// The viewer's title, then the file's name, with a * while it lacks the latest changes.
    std::string title() const;
    /// Whether closing would lose work. A new planet without brush strokes is not work.
    bool is_unsaved() const;

    void open(const std::filesystem::path& file);
    void choose_planet();
    /// Opens the browser beside the present file, or else where the user last was.
    void browse(FileRequest request);

    /// `then` runs only if the save succeeds.
    void save(const std::function<void()>& then = [] {});
    void save_as(const std::function<void()>& then = [] {});

    void close();
    /// Closes without a question, after autosaving unsaved work. A second call does not wait.
    void terminate();
    bool is_closed() const { return stage_ == Stage::closed; }

private:
    enum class Stage : std::uint8_t { open, terminating, closed };

    /// Runs `then` at once, or when the user has saved the unsaved work or given it up.
    void protect_work(const std::function<void()>& then);
    /// Reads a world in the background, shows it, and runs `then`.
    void load(const std::filesystem::path& file, const std::string& label,
              const std::function<void(const Origin&)>& then);
    /// Asks first if the file is not as `expected` says by the time that its turn comes.
    void write(const std::filesystem::path& file, const std::shared_ptr<const Origin>& expected,
               const std::function<void()>& then);
    void mark_saved(const Origin& origin, std::uint64_t state);
    void offer(const std::shared_ptr<Autosave>& autosave);
    void ask_to_regenerate();

    Viewer& viewer_;
    Dialogs dialogs_;
    RecentFiles recent_;
    Autosaver autosaver_;
    std::filesystem::path folder_;

    /// Shared with the saves that wait, which run one at a time; each planet has its own.
    std::shared_ptr<Origin> origin_ = std::make_shared<Origin>();
    std::optional<std::uint64_t> saved_state_;
    /// Whether the user has shown that the planet matters, by opening, recovering or saving it.
    bool is_wanted_ = false;
    Stage stage_ = Stage::open;
};

} // namespace hexplanet
