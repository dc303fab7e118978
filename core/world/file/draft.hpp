#pragma once

#include <hexplanet/world.hpp>

#include <filesystem>

namespace hexplanet {

/// Work that may be in the middle of a stroke or a build.
struct Draft {
    Recipe recipe;
    Edits edits;
    /// Gives the generated layers if it has the recipe's cells. It may be edited meanwhile.
    std::shared_ptr<const World> world;
};

/// Writes a planet file that waits for nothing: whatever is missing is worked out when it is
/// opened. Throws as save_world() does.
void save_draft(const Draft& draft, const std::filesystem::path& file, Progress& progress);

} // namespace hexplanet
