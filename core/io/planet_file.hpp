#pragma once

#include <hexplanet/world.hpp>

#include <filesystem>

namespace hexplanet {

/// Writes a settled world, whole, through a temporary file. Throws std::runtime_error with the
/// cause, or Cancelled, and an earlier file then stays as it was.
void save_planet(const std::filesystem::path& file, const World& world, Progress& progress);

/// Work that may be in the middle of a stroke or a build.
struct Draft {
    Recipe recipe;
    Edits edits;
    /// Gives the generated layers if it has the recipe's cells. It may be edited meanwhile.
    std::shared_ptr<const World> world;
};

/// Writes a planet file that waits for nothing: whatever is missing is worked out when it is
/// opened. Throws as save_planet() does.
void save_draft(const std::filesystem::path& file, const Draft& draft, Progress& progress);

/// The world exactly as it was saved, settled, with nothing generated again. Throws
/// std::runtime_error with the cause for a file that is cut, altered, newer or absurd; or
/// Cancelled.
World open_planet(const std::filesystem::path& file, Progress& progress);

/// The grid of a saved planet, without unpacking the rest. Throws as open_planet() does.
Grid saved_grid(const std::filesystem::path& file);

/// What a saved planet holds that its seed and settings would not give again.
struct SavedWork {
    int made_by = 0;
    bool has_edits = false;
    /// Images, a tile set or places.
    bool has_imports = false;
};

/// Builds no planet. Throws as open_planet() does.
SavedWork saved_work(const std::filesystem::path& file);

} // namespace hexplanet
