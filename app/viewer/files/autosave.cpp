#include "viewer/files/autosave.hpp"

#include "base/system/atomic_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

constexpr const char* lock_name = "lock";

/// With a name that nobody else has, and for this user's eyes only.
fs::path create_private_folder(const fs::path& parent, std::error_code& error) {
    fs::path folder;
    do {
        folder = parent / fmt::format("{:08x}", std::random_device()());
    } while (!create_directory(folder, error) && !error);
    std::error_code disk_keeps_none;
    permissions(folder, fs::perms::owner_all, disk_keeps_none);
    return folder;
}

} // namespace

Autosave::Autosave(fs::path folder) : folder_(std::move(folder)), lock_(folder_ / lock_name) {}

Autosave::~Autosave() {
    if (is_discarded_) {
        // The work goes while it is still locked. Not every system deletes a marker that is held.
        std::error_code ignored;
        remove(planet_file(), ignored);
        lock_.remove_marker();
        remove_all(folder_, ignored);
    }
}

std::shared_ptr<Autosave> Autosave::hold(const fs::path& folder) {
    try {
        std::shared_ptr<Autosave> autosave(new Autosave(folder));
        return autosave->lock_.outcome() == MarkerLock::Outcome::held ? autosave : nullptr;
    } catch (const std::system_error&) {
        return nullptr;
    }
}

std::shared_ptr<Autosave> Autosave::create(const fs::path& preference_folder) {
    const fs::path parent = preference_folder / "autosave";
    std::error_code error;
    if (!preference_folder.empty() && (create_directories(parent, error) || !error)) {
        const fs::path folder = create_private_folder(parent, error);
        if (std::shared_ptr<Autosave> made = error ? nullptr : hold(folder)) {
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
        if (!exists(entry.path() / lock_name, missing)) {
            continue;
        }
        std::shared_ptr<Autosave> autosave = hold(entry.path());
        if (autosave && exists(autosave->planet_file(), missing)) {
            found.push_back(std::move(autosave));
        } else if (autosave && !missing) {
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
        std::fwrite(origin.file.c_str(), sizeof(fs::path::value_type),
                    origin.file.native().size() + 1, out);
        if (origin.stamp) {
            std::fwrite(&*origin.stamp, sizeof(FileStamp), 1, out);
        }
    });
}

Origin Autosave::origin() const {
    std::ifstream stream(folder_ / "origin", std::ios::binary);
    fs::path::string_type file;
    for (fs::path::value_type unit = 0;
         stream.read(reinterpret_cast<char*>(&unit), sizeof unit) && unit != 0;) {
        file += unit;
    }
    FileStamp stamp;
    stream.read(reinterpret_cast<char*>(&stamp), sizeof stamp);
    return {file, stream ? std::optional(stamp) : std::nullopt};
}

fs::file_time_type written_at(const fs::path& file) {
    std::error_code missing;
    return last_write_time(file, missing);
}

} // namespace hexplanet
