#include "viewer/files/autosave.hpp"

#include "base/system/atomic_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace hexplanet {

namespace fs = std::filesystem;

Autosave::Autosave(fs::path folder)
    : folder_(std::move(folder)),
      lock_file_(open((folder_ / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      is_locked_(lock_file_ >= 0 && flock(lock_file_, LOCK_EX | LOCK_NB) == 0) {}

Autosave::~Autosave() {
    if (is_discarded_) {
        std::error_code ignored;
        remove_all(folder_, ignored);
    }
    if (lock_file_ >= 0) {
        close(lock_file_);
    }
}

std::shared_ptr<Autosave> Autosave::create(const fs::path& preference_folder) {
    const fs::path parent = preference_folder / "autosave";
    std::string folder = parent / "XXXXXX";
    std::error_code error;
    if (!preference_folder.empty() && (create_directories(parent, error) || !error) &&
        mkdtemp(folder.data()) != nullptr) {
        if (std::shared_ptr<Autosave> made(new Autosave(folder)); made->is_locked_) {
            sync_folder(parent);
            return made;
        }
    }
    throw std::runtime_error("cannot write in the preference folder '" +
                             preference_folder.string() + "'; set XDG_DATA_HOME to another");
}

std::vector<std::shared_ptr<Autosave>> Autosave::abandoned(const fs::path& preference_folder) {
    std::vector<std::shared_ptr<Autosave>> found;
    if (preference_folder.empty()) {
        return found;
    }
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(preference_folder / "autosave", missing)) {
        // A folder without a lock file is being made this instant.
        if (!exists(entry.path() / "lock", missing)) {
            continue;
        }
        std::shared_ptr<Autosave> autosave(new Autosave(entry.path()));
        if (autosave->is_locked_ && exists(autosave->planet_file(), missing)) {
            found.push_back(std::move(autosave));
        } else if (autosave->is_locked_ && !missing) {
            autosave->discard();
        }
    }
    std::ranges::sort(found, std::greater(),
                      [](const auto& autosave) { return written_at(autosave->planet_file()); });
    return found;
}

void Autosave::write(const Draft& draft, const Origin& origin, Progress& progress) const {
    save_draft(draft, planet_file(), progress);
    // After the work, so that older work never passes for the successor of a newer file.
    write_atomically(folder_ / "origin", [&](std::FILE* out) {
        std::fwrite(origin.file.c_str(), 1, origin.file.native().size() + 1, out);
        if (origin.stamp) {
            std::fwrite(&*origin.stamp, sizeof(FileStamp), 1, out);
        }
    });
}

Origin Autosave::origin() const {
    std::ifstream stream(folder_ / "origin", std::ios::binary);
    std::string file;
    std::getline(stream, file, '\0');
    FileStamp stamp;
    stream.read(reinterpret_cast<char*>(&stamp), sizeof stamp);
    return {file, stream ? std::optional(stamp) : std::nullopt};
}

fs::file_time_type written_at(const fs::path& file) {
    std::error_code missing;
    return last_write_time(file, missing);
}

} // namespace hexplanet
