#pragma once

#include <hexplanet/bounds.hpp>
#include <hexplanet/grid.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexplanet {

enum class Preset : std::uint8_t { terra, islands, desert, ice, regions, earth, blank };

/// Where the twelve pentagons lie: wherever they fall, in open sea, or under impassable peaks.
enum class Pentagons : std::uint8_t { any, sea, mountain };

/// What users call each of these, indexed by the enum.
std::span<const std::string_view> preset_names();
std::span<const std::string_view> layout_names();
std::span<const std::string_view> pentagon_names();

/// A decoded equirectangular image.
class HeightImage;

/// Reads a PNG, JPEG or BMP file as it is stored, whatever its EXIF orientation. Throws
/// std::runtime_error, with the cause and the remedy, if the file cannot be used.
std::shared_ptr<const HeightImage> load_image(const std::filesystem::path& file);

/// The name, without its folder, of the file that an image came from.
const std::string& image_name(const HeightImage& image);

/// Metres at the lowest and the highest value that an image's format can hold.
struct HeightRange {
    double black_m = 0;
    double white_m = 0;
    friend bool operator==(HeightRange, HeightRange) = default;
};

class CoastImage;
class ColourImage;
class TileSet;
struct PointTable;

/// Reads an equirectangular colour map. Throws as load_image() does.
std::shared_ptr<const ColourImage> load_colour_image(const std::filesystem::path& file);

/// Reads a mask, a map with blue or transparent water, or a sketch of outlines. Throws as
/// load_image() does.
std::shared_ptr<const CoastImage> load_coast_image(const std::filesystem::path& file);

/// Everything that decides a planet. Cheap to copy.
struct Recipe {
    static constexpr int max_n = 2048;
    static constexpr int max_regions = 64;
    static constexpr int max_continents = 12;

    int n = 32;
    Layout layout = Layout::even;
    Preset preset = Preset::terra;
    std::string seed = "hexplanet";
    /// The share of cells at or below 0 m. Unset, the preset or the height range decides.
    std::optional<double> ocean;
    /// Unset, the preset decides each of these; see traits.hpp.
    std::optional<double> fragmentation;
    std::optional<double> mountains;
    std::optional<double> erosion;
    std::optional<double> warmth_c;
    std::optional<double> rainfall;
    std::optional<double> axial_tilt_deg;
    /// The number of great land masses. Unset, the seed and the fragmentation decide.
    std::optional<int> continents;
    Pentagons pentagons = Pentagons::any;
    /// The number of territories. Unset, the preset `regions` has four and the others none.
    std::optional<int> regions;
    /// Null for the built-in set.
    std::shared_ptr<const TileSet> tiles;

    /// Replaces the preset's own heights.
    std::shared_ptr<const HeightImage> heightmap;
    /// Unset, an exported heightmap says its own, and any other is stretched to believable heights.
    std::optional<HeightRange> height_range;
    /// Decides what is land, sea and lake. Without measured heights, relief is generated inside it.
    std::shared_ptr<const CoastImage> coast;
    bool invert_coast = false;
    /// The longitude of the left edge of the heightmap and the coast.
    double left_edge_deg = -180;
    /// What those two cover, in place of their own bounds or the globe. Beyond is sea.
    std::optional<Bounds> bounds;
    /// Colours the cells in place of their tiles.
    std::shared_ptr<const ColourImage> colours;
    double colours_left_edge_deg = -180;
    std::optional<Bounds> colours_bounds;
    /// Places for a World to take as its own. They change no cell.
    std::shared_ptr<const PointTable> points;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// The recipe with another image, or with none, and without the settings that suited the last one.
Recipe with_heightmap(Recipe recipe, std::shared_ptr<const HeightImage> heightmap);
Recipe with_colours(Recipe recipe, std::shared_ptr<const ColourImage> colours);

/// Whether two recipes differ in nothing that a cell depends on.
bool gives_same_cells(const Recipe& a, const Recipe& b);

/// The range that the recipe gives, or else the one that its heightmap carries.
std::optional<HeightRange> known_height_range(const Recipe& recipe);

/// The recipe with another preset, which decides all but the grid, its pentagons, the seed, the
/// tile set and the points.
Recipe with_preset(const Recipe& recipe, Preset preset);

/// Throws std::invalid_argument for a recipe out of range, or with settings that cannot all hold.
void validate(const Recipe& recipe);

/// What generation assumes about the recipe's images, and which of its settings have no effect:
/// one sentence each, to show to the user.
std::vector<std::string> assumptions(const Recipe& recipe);

} // namespace hexplanet
