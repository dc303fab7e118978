#pragma once

#include <hexplanet/world.hpp>

#include <filesystem>

namespace hexplanet {

/// What a saved planet holds that its seed and settings would not give again.
struct SavedWork {
    int made_by = 0;
    bool has_edits = false;
    /// Images, a tile set or places.
    bool has_imports = false;
};

/// A planet file to ask about, as it is at each call. A pipe is read once, and kept. Every member
/// throws as open_world() does.
class SavedPlanet {
public:
    explicit SavedPlanet(std::filesystem::path file);

    /// These two build no planet.
    Grid grid() const;
    SavedWork work() const;
    World open(Progress& progress) const;

private:
    template <class Read>
    auto read(Progress& progress, const Read& read_blocks) const;

    std::filesystem::path file_;
    std::shared_ptr<const std::string> piped_;
};

} // namespace hexplanet
