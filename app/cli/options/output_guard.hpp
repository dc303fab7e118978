// What an output may not replace.
#pragma once

#include "base/system/file_lock.hpp"
#include "cli/options/options.hpp"

namespace hexplanet {

/// The file that -o names, and whether --force was given.
struct Output {
    std::filesystem::path file;
    bool force = false;
};

/// Holds an output from before its planet is opened until it has been written, so that commands on
/// one file take turns. Unless forced, it throws std::invalid_argument where the output would
/// replace an input or the user's work.
class OutputGuard {
public:
    OutputGuard(Options& options, Output output);

    /// For the second file of a format, which the user has not named.
    void check_material_file(const std::filesystem::path& file) const;
    /// Call it with the world that is about to be written.
    void check(const World& world) const;

private:
    void check_saved_work() const;

    const Options& options_;
    Output output_;
    std::optional<FileLock> lock_;
    /// The generator that made the opened planet, if the output replaces that.
    std::optional<int> replaces_made_by_;
};

} // namespace hexplanet
