#include <hexplanet/tile_set.hpp>

#include "base/system/read_file.hpp"
#include "world/tiles/tile_set_reader.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace hexplanet {

std::string_view tile_file(std::string_view name);

namespace {

constexpr std::string_view built_in_mark = " (built-in)";

std::runtime_error refusal(const std::string& file_name, const std::string& cause) {
    return std::runtime_error("cannot use the tile set '" + file_name + "': " + cause);
}

bool serves(const Theme& theme, Biome biome) {
    return std::ranges::find(theme.biomes, biome) != theme.biomes.end();
}

void require(bool holds, const char* fault) {
    if (!holds) {
        throw std::runtime_error(fault);
    }
}

} // namespace

std::span<const std::string_view> prop_names() {
    static constexpr std::string_view names[] = {"none",      "tree",  "pine", "palm", "cactus",
                                                 "dead_tree", "grave", "rock", "peak", "wall"};
    return names;
}

TileSet::TileSet(Alone, std::string file_name, const std::string& json,
                 const TextureReader& read_texture)
    : file_name_(std::move(file_name)) {
    try {
        TileSetContents contents = read_tile_set(json, read_texture);
        tiles_ = std::move(contents.tiles);
        themes_ = std::move(contents.themes);
    } catch (const std::runtime_error& error) {
        throw refusal(file_name_, error.what());
    }
    serves_biomes_ = region_themes().size() < themes_.size();
    plain_ = find("grass").value_or(0);
}

TileSet::TileSet(std::string file_name, const std::string& json, const TextureReader& read_texture)
    : TileSet(Alone{}, std::move(file_name), json, read_texture) {
    complete_from(*built_in());
}

TileSet::TileSet(std::string file_name, std::vector<Tile> tiles, std::vector<Theme> themes,
                 TileId plain, bool serves_biomes)
    : file_name_(std::move(file_name)), tiles_(std::move(tiles)), themes_(std::move(themes)),
      plain_(plain), serves_biomes_(serves_biomes) {
    require(tiles_.size() <= std::numeric_limits<TileId>::max() + 1U, "there are too many tiles");
    require(plain_ < tiles_.size(), "the plain tile is missing");
    for (const Tile& tile : tiles_) {
        const double cost = tile.cost.value_or(1);
        require(tile.weight >= 0 && cost > 0 && std::max(tile.weight, cost) <= Tile::largest_number,
                "a tile's weight or cost is out of range");
        require(!tile.name.empty() && std::ranges::count(tiles_, tile.name, &Tile::name) == 1,
                "a tile has no name of its own");
    }
    std::vector<bool> is_listed(tiles_.size());
    for (const Theme& theme : themes_) {
        double total_weight = 0;
        for (const TileId id : theme.tiles) {
            require(id < tiles_.size() && !is_listed[id], "a theme's tile is missing or shared");
            is_listed[id] = true;
            total_weight += tiles_[id].weight;
        }
        require(total_weight > 0, "a theme has no tile with a weight");
    }
    for (std::size_t biome = 0; biome < biome_names().size(); ++biome) {
        const auto serves_it = [&](const Theme& theme) {
            return serves(theme, static_cast<Biome>(biome));
        };
        require(std::ranges::any_of(themes_, serves_it), "a biome has no theme");
    }
    require(!region_themes().empty(), "there is no theme for regions");
}

void TileSet::complete_from(const TileSet& other) {
    const std::size_t first_id = tiles_.size();
    for (Tile tile : other.tiles_) {
        while (find(tile.name)) {
            tile.name += built_in_mark;
        }
        tiles_.push_back(std::move(tile));
    }
    plain_ = static_cast<TileId>(first_id + other.plain_);

    const bool has_region_themes = !region_themes().empty();
    for (Theme theme : other.themes_) {
        const bool is_for_regions = theme.biomes.empty();
        std::erase_if(theme.biomes, [&](Biome biome) {
            return std::ranges::any_of(themes_,
                                       [&](const Theme& own) { return serves(own, biome); });
        });
        if (is_for_regions ? !has_region_themes : !theme.biomes.empty()) {
            for (TileId& id : theme.tiles) {
                id += first_id;
            }
            themes_.push_back(std::move(theme));
        }
    }
}

const std::shared_ptr<const TileSet>& TileSet::built_in() {
    static const auto read = [](const std::string& name) { return std::string(tile_file(name)); };
    static const std::shared_ptr<const TileSet> set(
        new TileSet(Alone{}, "built-in.json", read("built-in.json"), read));
    return set;
}

std::optional<TileId> TileSet::find(std::string_view tile_name) const {
    const auto found = std::ranges::find(tiles_, tile_name, &Tile::name);
    return found == tiles_.end() ? std::nullopt : std::optional<TileId>(found - tiles_.begin());
}

const Theme& TileSet::theme_for(Biome biome) const {
    return *std::ranges::find_if(themes_, [&](const Theme& theme) { return serves(theme, biome); });
}

Medium TileSet::medium_of(TileId tile) const {
    for (const Theme& theme : themes_) {
        if (std::ranges::count(theme.tiles, tile) > 0) {
            const auto wet = std::ranges::count_if(theme.biomes, is_water);
            return wet == 0 ? Medium::land
                            : (wet == std::ssize(theme.biomes) ? Medium::water : Medium::any);
        }
    }
    // A built-in tile outlives its theme when the user's takes that one's place.
    std::string_view name = tiles_[tile].name;
    while (name.ends_with(built_in_mark)) {
        name.remove_suffix(built_in_mark.size());
    }
    const std::optional<TileId> original = built_in()->find(name);
    return original ? built_in()->medium_of(*original) : Medium::land;
}

std::vector<const Theme*> TileSet::region_themes() const {
    std::vector<const Theme*> themes;
    for (const Theme& theme : themes_) {
        if (theme.biomes.empty()) {
            themes.push_back(&theme);
        }
    }
    return themes;
}

std::filesystem::path texture_file(const std::filesystem::path& set_file, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return set_file.parent_path() / name;
}

std::shared_ptr<const TileSet> load_tile_set(const std::filesystem::path& file) {
    std::string json;
    try {
        json = read_file(file, TileSet::max_bytes);
    } catch (const std::runtime_error& error) {
        throw refusal(file.string(), error.what() + std::string("; give the path of a JSON file"));
    }
    return std::make_shared<TileSet>(file.filename().string(), json, [&](const std::string& name) {
        return read_file(texture_file(file, name), TileTexture::max_bytes);
    });
}

} // namespace hexplanet
