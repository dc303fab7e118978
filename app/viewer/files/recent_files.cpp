#include "viewer/files/recent_files.hpp"

#include "base/system/atomic_file.hpp"

#include <fstream>
#include <sstream>

namespace hexplanet {

namespace fs = std::filesystem;

RecentFiles::RecentFiles(const fs::path& preference_folder)
    : store_(preference_folder.empty() ? "" : preference_folder / "recent.txt") {
    refresh();
}

void RecentFiles::refresh() {
    std::ifstream lines(store_);
    if (!lines) {
        return;
    }
    files_.clear();
    for (fs::path file; files_.size() < most && lines >> file;) {
        if (std::error_code unreachable; is_regular_file(file, unreachable)) {
            files_.push_back(file);
        }
    }
}

void RecentFiles::add(const fs::path& file) {
    refresh();
    std::erase(files_, file);
    files_.insert(files_.begin(), file);
    files_.resize(std::min(files_.size(), most));
    if (store_.empty()) {
        return;
    }
    std::ostringstream lines;
    for (const fs::path& recent : files_) {
        lines << recent << '\n';
    }
    try {
        write_atomically(store_, [&](std::FILE* out) { std::fputs(lines.str().c_str(), out); });
    } catch (const std::runtime_error&) {
        store_.clear();
    }
}

} // namespace hexplanet
