#pragma once

#include <hexplanet/biome.hpp>
#include <hexplanet/colour.hpp>

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hexplanet {

/// A model that stands on a tile.
enum class Prop : std::uint8_t {
    none,
    tree,
    pine,
    palm,
    cactus,
    dead_tree,
    grave,
    rock,
    peak,
    wall
};

/// What tile sets call each prop, indexed by the enum.
std::span<const std::string_view> prop_names();

/// A picture for a tile's top. Where it is transparent, the tile's colour shows.
struct TileTexture {
    static constexpr int max_side_px = 4096;
    static constexpr std::size_t max_bytes = 64 << 20;
    /// Every texture is scaled to a square of this side.
    static constexpr int side_px = 128;

    /// As the tile set writes it.
    std::string name;
    /// The file, kept whole so that it can be saved again.
    std::string bytes;
    /// sRGB and straight alpha, top row first.
    std::vector<std::uint8_t> rgba;
};

/// Decodes a PNG or JPEG file. Throws std::runtime_error with the bare cause.
TileTexture decode_texture(std::string name, std::string bytes);

struct Tile {
    /// Of weights and costs; it keeps their sums finite.
    static constexpr double largest_number = 1e9;

    std::string name;
    Colour colour;
    /// Its share of its theme's cells, against the other tiles' weights.
    double weight = 1;
    /// Of entering the cell; nothing where it is blocked.
    std::optional<double> cost = 1;
    Prop prop = Prop::none;
    std::shared_ptr<const TileTexture> texture;
};

using TileId = std::uint8_t;

/// What a tile looks like.
enum class Medium : std::uint8_t { any, land, water };

struct Theme {
    std::string name;
    /// Those it serves. A theme with none is for regions.
    std::vector<Biome> biomes;
    std::vector<TileId> tiles;
};

/// Themes of tiles: a user's own, followed by the built-in themes for whatever those leave out.
class TileSet {
public:
    /// Of a user's own; the built-in tiles take the other ids.
    static constexpr std::size_t max_tiles = 200;
    static constexpr std::size_t max_bytes = 4 << 20;

    /// Gives the bytes of a texture by its name in the tile set, or throws std::runtime_error.
    using TextureReader = std::function<std::string(const std::string& name)>;

    /// Throws std::runtime_error, naming the file and the place, for any fault.
    TileSet(std::string file_name, const std::string& json, const TextureReader& read_texture);
    /// Makes a set again from what its accessors gave, adding nothing of today's built-in set.
    /// Throws std::runtime_error, with the bare cause, unless the parts make a whole set.
    TileSet(std::string file_name, std::vector<Tile> tiles, std::vector<Theme> themes, TileId plain,
            bool serves_biomes);

    static const std::shared_ptr<const TileSet>& built_in();

    const std::string& file_name() const { return file_name_; }

    /// Names are unique: a built-in tile gives way to a user's, and gains " (built-in)".
    std::span<const Tile> tiles() const { return tiles_; }
    std::span<const Theme> themes() const { return themes_; }
    std::optional<TileId> find(std::string_view tile_name) const;
    /// The built-in grass, which costs 1.
    TileId plain() const { return plain_; }
    const Theme& theme_for(Biome biome) const;
    /// By its theme: water if that serves only water, and any if it serves both.
    Medium medium_of(TileId tile) const;
    /// Whether any of the set's own themes lists a biome.
    bool serves_biomes() const { return serves_biomes_; }
    /// Never empty.
    std::vector<const Theme*> region_themes() const;

private:
    struct Alone {};
    TileSet(Alone, std::string file_name, const std::string& json,
            const TextureReader& read_texture);
    void complete_from(const TileSet& other);

    std::string file_name_;
    std::vector<Tile> tiles_;
    std::vector<Theme> themes_;
    TileId plain_ = 0;
    bool serves_biomes_ = false;
};

struct Recipe;

/// The recipe's own, or else the built-in set.
const std::shared_ptr<const TileSet>& tile_set_of(const Recipe& recipe);

/// The theme of each region: a seeded shuffle that uses every theme once before any repeats.
std::vector<const Theme*> deal_themes(const TileSet& set, const std::string& seed, int regions);

/// Where the tile set in `set_file` finds a texture that it names.
std::filesystem::path texture_file(const std::filesystem::path& set_file, std::string name);

/// Reads a tile set, and its textures from beside it.
std::shared_ptr<const TileSet> load_tile_set(const std::filesystem::path& file);

} // namespace hexplanet
