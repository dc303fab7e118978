#pragma once

#include <hexplanet/grid.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace hexplanet {

enum class Preset : std::uint8_t { terra, earth, blank };

/// A decoded equirectangular image.
class SourceImage;

/// Throws std::runtime_error, with the cause and the remedy, if the file cannot be used.
std::shared_ptr<const SourceImage> load_image(const std::filesystem::path& file);

/// Metres at the lowest and the highest value that an image's format can hold.
struct HeightRange {
    double black_m = 0;
    double white_m = 0;
    friend bool operator==(HeightRange, HeightRange) = default;
};

/// Everything that decides a planet. Cheap to copy.
struct Recipe {
    static constexpr int max_n = 2048;

    int n = 32;
    Layout layout = Layout::even;
    Preset preset = Preset::terra;
    std::string seed = "hexplanet";
    /// The share of cells at or below 0 m. Unset, the preset or the height range decides.
    std::optional<double> ocean;

    /// Replaces the preset's own heights.
    std::shared_ptr<const SourceImage> heightmap;
    std::optional<HeightRange> height_range;
    double left_edge_deg = -180;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

} // namespace hexplanet
