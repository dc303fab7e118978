#include "world/tiles/tile_set_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <set>

namespace hexplanet {
namespace {

using Json = nlohmann::json;

/// Far more than the largest set needs. The parser takes time by the square of a list's length.
constexpr int max_objects_and_lists = 20'000;

/// A value, and the way to it in the file.
struct Place {
    const Json& value;
    std::string path;

    [[noreturn]] void refuse(std::string_view fault) const {
        throw std::runtime_error(fmt::format("at {}: {}", path.empty() ? "the top" : path, fault));
    }

    void allow_only(std::initializer_list<std::string_view> keys) const {
        if (!value.is_object()) {
            refuse(fmt::format("expected an object with the keys {}", fmt::join(keys, ", ")));
        }
        for (const auto& item : value.items()) {
            if (std::ranges::find(keys, item.key()) == keys.end()) {
                refuse(fmt::format("unknown key {}; the keys are {}", Json(item.key()).dump(),
                                   fmt::join(keys, ", ")));
            }
        }
    }

    std::optional<Place> find(const char* key) const {
        return value.contains(key) ? std::optional((*this)[key]) : std::nullopt;
    }

    Place operator[](const char* key) const {
        if (!value.contains(key)) {
            refuse(fmt::format("the key \"{}\" is missing; add it", key));
        }
        return {value[key], path.empty() ? key : path + "." + key};
    }

    std::vector<Place> items() const {
        if (!value.is_array()) {
            refuse("expected a list in square brackets");
        }
        std::vector<Place> items;
        for (const Json& item : value) {
            const bool named = item.contains("name") && item["name"].is_string();
            items.push_back(
                {item, fmt::format("{}[{}]{}", path, items.size(),
                                   named ? fmt::format("({:.60})", item["name"].dump()) : "")});
        }
        return items;
    }

    std::string text() const {
        const auto* text = value.get_ptr<const std::string*>();
        if (text == nullptr || text->empty() ||
            std::ranges::any_of(*text, [](unsigned char c) { return c < ' '; })) {
            refuse("expected one line of text in quotes");
        }
        return *text;
    }

    double number() const {
        if (!value.is_number() || value.get<double>() > Tile::largest_number) {
            refuse(fmt::format("expected a number up to {:.0f}, without quotes",
                               Tile::largest_number));
        }
        return value;
    }

    template <class Enum>
    Enum choice(std::span<const std::string_view> names) const {
        std::string word = text();
        std::erase(word, ' ');
        for (char& letter : word) {
            letter =
                letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        }
        const auto found = std::ranges::find(names, word);
        if (found == names.end()) {
            refuse(fmt::format("{} is not one of {}", value.dump(), fmt::join(names, ", ")));
        }
        return static_cast<Enum>(found - names.begin());
    }

    Colour colour() const {
        const std::string hex = text();
        unsigned bits = 0;
        if (hex[0] != '#' || (hex.size() != 7 && hex.size() != 4) ||
            std::from_chars(&hex[1], &hex[hex.size()], bits, 16).ptr != &hex[hex.size()]) {
            refuse(value.dump() + " is not a colour; write it as in \"#6aa84f\"");
        }
        const auto part = [&](int k) {
            return static_cast<std::uint8_t>(hex.size() == 7 ? bits >> 8 * k
                                                             : 17 * (bits >> 4 * k & 15));
        };
        return {part(2), part(1), part(0)};
    }

    std::string new_name(std::set<std::string>& taken) const {
        if (!taken.insert(text()).second) {
            refuse(fmt::format("the name {} is repeated; give each its own", value.dump()));
        }
        return text();
    }
};

Json parse(const std::string& text) {
    // Left alone, the parser would keep the last of two equal keys without a word.
    std::vector<std::set<std::string>> keys;
    std::string last_name = "the top";
    bool is_name = false;
    int objects_and_lists = 0;
    const auto check_keys = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if ((event == Json::parse_event_t::object_start ||
             event == Json::parse_event_t::array_start) &&
            ++objects_and_lists > max_objects_and_lists) {
            throw std::runtime_error(fmt::format(
                "it has over {} JSON objects and lists, and a set holds at most {} tiles",
                max_objects_and_lists, TileSet::max_tiles));
        }
        keys.resize(depth + 2);
        if (event == Json::parse_event_t::object_start) {
            keys[depth + 1].clear();
        } else if (event == Json::parse_event_t::key && !keys[depth].insert(parsed).second) {
            throw std::runtime_error(
                fmt::format("near {}: the key {} is repeated; keep one", last_name, parsed.dump()));
        } else if (is_name && parsed.is_string()) {
            last_name = parsed.dump();
        }
        is_name = event == Json::parse_event_t::key && parsed == "name";
        return true;
    };
    try {
        return Json::parse(text, check_keys, true, true);
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        throw std::runtime_error(
            fmt::format("{}; it must be JSON, saved as UTF-8", what.substr(what.find(' ') + 1)));
    }
}

class Reader {
public:
    explicit Reader(const TileSet::TextureReader& read_texture) : read_texture_(read_texture) {}

    TileSetContents read(const Place& top) && {
        top.allow_only({"themes"});
        for (const Place& theme : top["themes"].items()) {
            add_theme(theme);
        }
        if (contents_.themes.empty()) {
            top["themes"].refuse("there are no themes; add one");
        }
        return std::move(contents_);
    }

private:
    void add_theme(const Place& place) {
        place.allow_only({"name", "biomes", "tiles"});
        Theme theme{place["name"].new_name(theme_names_), {}, {}};
        if (const std::optional<Place> biomes = place.find("biomes")) {
            for (const Place& biome : biomes->items()) {
                theme.biomes.push_back(biome.choice<Biome>(biome_names()));
                if (!served_.insert(theme.biomes.back()).second) {
                    biome.refuse(biome.value.dump() + " is already served; list each biome once");
                }
            }
        }
        double total_weight = 0;
        for (const Place& tile : place["tiles"].items()) {
            if (contents_.tiles.size() == TileSet::max_tiles) {
                tile.refuse(fmt::format("a set holds at most {} tiles", TileSet::max_tiles));
            }
            theme.tiles.push_back(static_cast<TileId>(contents_.tiles.size()));
            contents_.tiles.push_back(read_tile(tile));
            total_weight += contents_.tiles.back().weight;
        }
        if (total_weight == 0) {
            place["tiles"].refuse("no tile has a weight above zero; give one a weight");
        }
        contents_.themes.push_back(std::move(theme));
    }

    Tile read_tile(const Place& place) {
        place.allow_only({"name", "colour", "weight", "cost", "prop", "texture"});
        Tile tile;
        tile.name = place["name"].new_name(tile_names_);
        tile.colour = place["colour"].colour();
        if (const std::optional<Place> weight = place.find("weight")) {
            tile.weight = weight->number();
            if (tile.weight < 0) {
                weight->refuse("the weight is negative; use 0 for a tile that is never drawn");
            }
        }
        if (const std::optional<Place> cost = place.find("cost")) {
            tile.cost = cost->value.is_null() ? std::nullopt : std::optional(cost->number());
            if (tile.cost.value_or(1) <= 0) {
                cost->refuse("the cost must be above zero; use null for a blocked tile");
            }
        }
        if (const std::optional<Place> prop = place.find("prop"); prop && !prop->value.is_null()) {
            tile.prop = prop->choice<Prop>(prop_names());
        }
        if (const std::optional<Place> name = place.find("texture");
            name && !name->value.is_null()) {
            tile.texture = texture(*name);
        }
        return tile;
    }

    std::shared_ptr<const TileTexture> texture(const Place& place) {
        const std::string name = place.text();
        for (const auto& known : contents_.textures) {
            if (known->name == name) {
                return known;
            }
        }
        try {
            return contents_.textures.emplace_back(
                std::make_shared<TileTexture>(decode_texture(name, read_texture_(name))));
        } catch (const std::runtime_error& error) {
            place.refuse(fmt::format("cannot use '{}': {}; name a PNG or JPEG file beside the set",
                                     name, error.what()));
        }
    }

    const TileSet::TextureReader& read_texture_;
    TileSetContents contents_;
    std::set<std::string> theme_names_;
    std::set<std::string> tile_names_;
    std::set<Biome> served_;
};

} // namespace

TileSetContents read_tile_set(const std::string& json, const TileSet::TextureReader& read_texture) {
    const Json top = parse(json);
    return Reader(read_texture).read({top, ""});
}

} // namespace hexplanet
