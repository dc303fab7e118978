#include <hexplanet/planet_file.hpp>

#include "base/testing/scratch_folder.hpp"
#include "world/file/draft.hpp"
#include "world/file/planet_payload.hpp"
#include "world/file/saved_planet.hpp"
#include "world/terrain/height_image.hpp"

#include <hexplanet/parallel.hpp>

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <zstd.h>

#include <csignal>
#include <cstring>
#include <set>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::HasSubstr;

const fs::path version_1_file = HEXPLANET_RELEASED_FILES "/format-1-heightmap.planet";

template <class T>
std::string bytes_of(T value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// The blocks of a file, read as the documentation says and with none of the product's code.
struct Blocks {
    using Block = std::pair<std::string, std::string>;
    std::vector<Block> list;

    explicit Blocks(const std::string& file) {
        std::string payload(1 << 20, '\0');
        payload.resize(ZSTD_decompress(payload.data(), payload.size(), file.data(), file.size()));
        for (std::size_t at = 0; at < payload.size();) {
            const std::string name = payload.substr(at + 1, payload[at]);
            std::uint64_t size = 0;
            std::memcpy(&size, &payload[at + 1 + name.size()], 8);
            list.emplace_back(name, payload.substr(at + 9 + name.size(), size));
            at += 9 + name.size() + size;
        }
    }

    std::string& operator[](const std::string& name) {
        const auto found = std::ranges::find(list, name, &Block::first);
        return list.at(found - list.begin()).second;
    }

    std::string payload() const {
        std::string bytes;
        for (const auto& [name, content] : list) {
            bytes.append(1, static_cast<char>(name.size())).append(name);
            bytes.append(bytes_of<std::uint64_t>(content.size())).append(content);
        }
        return bytes;
    }
};

class PlanetFile : public testing::Test {
protected:
    PlanetFile() { fs::copy_file(version_1_file, file); }

    World open() { return open_world(file, progress); }
    std::string bytes() const { return folder.read("a.planet"); }
    std::string save(const World& world) {
        save_world(world, file, progress);
        return bytes();
    }
    World generated(int n) {
        Recipe recipe;
        recipe.n = n;
        return make_world(recipe, {}, progress);
    }

    /// Empty if the file opens.
    std::string refusal() {
        try {
            open();
            return "";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }
    std::string refusal(const std::string& payload) {
        write_payload(file, std::as_bytes(std::span(payload)));
        return refusal();
    }
    std::string refusal_with(const std::string& name, std::size_t at, const std::string& patch) {
        Blocks blocks = sample;
        blocks[name].replace(at, patch.size(), patch);
        return refusal(blocks.payload());
    }
    std::string refusal_with(const std::string& name, const std::string& from,
                             const std::string& to) {
        Blocks blocks = sample;
        blocks[name].replace(blocks[name].find(from), from.size(), to);
        return refusal(blocks.payload());
    }

    ScratchFolder folder;
    fs::path file = folder.path() / "a.planet";
    Progress progress;
    Blocks sample{(std::ostringstream() << std::ifstream(version_1_file).rdbuf()).str()};
};

TEST_F(PlanetFile, OpensTheSourcesAndEditsOfFormat1) {
    World world = open();
    const Planet& planet = world.planet();
    EXPECT_EQ(world.made_by(), 1);
    EXPECT_EQ(planet.recipe.seed, "Москва");
    EXPECT_EQ(planet.recipe.heightmap->name(), "hills.png");
    EXPECT_EQ(planet.recipe.tiles, planet.tile_set);
    EXPECT_EQ(planet.tile_set->tiles()[0].texture->name, "moss.png");
    std::set<Stroke::Kind> kinds;
    for (const auto& stroke : world.edits()) {
        kinds.insert(stroke->kind);
    }
    EXPECT_EQ(kinds.size(), 5U);

    EXPECT_EQ(planet.lake_levels_m.size(), 1U);
    const std::uint64_t unedited_hash = planet_hash(world.unedited());
    world.paint({.kind = Brush::Kind::erase}, planet.grid.disk(Cell{0}, 100));
    world.settle();
    EXPECT_EQ(planet_hash(planet), unedited_hash);
}

TEST_F(PlanetFile, KeepsEverySettingAndWhichAreUnset) {
    Recipe full;
    full.n = 3;
    full.layout = Layout::classic;
    full.preset = Preset::ice;
    full.seed = "\xff\0\"\n"s;
    full.ocean = 0.1 + 0.2;
    full.fragmentation = 1.0 / 3;
    full.mountains = 0;
    full.warmth_c = -7.25;
    full.rainfall = 2;
    full.regions = 5;
    full.height_range = {9e3, -1e-3};
    full.left_edge_deg = 12.5;
    Recipe plain;
    plain.n = 1;
    plain.seed.clear();
    for (const Recipe& recipe : {full, plain}) {
        save(World(generate(recipe), {}, 7));
        const World world = open();
        EXPECT_TRUE(world.planet().recipe == recipe);
        EXPECT_EQ(world.made_by(), 7);
        EXPECT_EQ(planet_hash(world.planet()), planet_hash(generate(recipe)));
    }
}

TEST_F(PlanetFile, OpensEditedWorldsAsTheyWereAndSavesTheSameBytes) {
    std::mt19937 random(4);
    Edits edits;
    for (const int n : {5, 24, 9, 1, 24}) {
        Recipe recipe;
        recipe.n = n;
        World world = make_world(recipe, edits, progress);
        const Grid& grid = world.planet().grid;
        for (int k = 0; k < 12; ++k) {
            const Brush brush{static_cast<Brush::Kind>(k % 6), "grass",
                              static_cast<int>(random() % 3000) - 1000};
            world.paint(brush, grid.disk(Cell{random() % grid.size()}, n / 8));
        }
        world.settle();
        const std::string saved = save(world);
        const World opened = open();
        EXPECT_EQ(planet_hash(opened.planet()), planet_hash(world.planet())) << n;
        EXPECT_EQ(planet_hash(opened.unedited()), planet_hash(generate(recipe))) << n;
        EXPECT_TRUE(save(opened) == saved) << n;
        edits = opened.edits();
    }
}

TEST_F(PlanetFile, OpensFromBytesAndSavesAWorldThatIsNotSettled) {
    World world = generated(16);
    world.paint({Brush::Kind::raise, "", 7000}, world.planet().grid.disk(Cell{70}, 5));
    save_world(world, file);
    const std::string saved = bytes();
    world.settle();
    const std::span<const std::byte> whole = std::as_bytes(std::span(saved));
    EXPECT_EQ(planet_hash(open_world(whole).planet()), planet_hash(world.planet()));
    for (const std::size_t size : {std::size_t{0}, std::size_t{30}, whole.size() - 1}) {
        EXPECT_THROW(open_world(whole.first(size)), std::runtime_error);
    }
}

TEST_F(PlanetFile, SavesTheSameBytesOnAnyNumberOfThreads) {
    const World world = generated(200);
    const std::string saved = save(world);
    const ThreadLimit one(1);
    EXPECT_TRUE(save(world) == saved);
    EXPECT_EQ(planet_hash(open().planet()), planet_hash(world.planet()));
}

TEST_F(PlanetFile, UsesItsOwnLayersAndTilesAndNotTodays) {
    Blocks blocks(save(generated(2)));
    blocks["moisture"][5] = 77;
    blocks["tiles"].replace(blocks["tiles"].find("\"name\":\"grass\""), 14, R"("name":"turf")");
    ASSERT_EQ(refusal(blocks.payload()), "");
    const World world = open();
    EXPECT_EQ(world.planet().moisture[Cell{5}], 77);
    EXPECT_TRUE(world.planet().tile_set->find("turf"));
    EXPECT_EQ(world.planet().recipe.tiles, nullptr);
}

TEST_F(PlanetFile, RefusesEveryTruncationAndTrailingBytes) {
    const std::string whole = bytes();
    for (std::size_t size = whole.size() - 1; size > 0; --size) {
        fs::resize_file(file, size);
        ASSERT_THAT(refusal(), HasSubstr("cut short")) << size;
    }
    fs::resize_file(file, 0);
    EXPECT_THAT(refusal(), HasSubstr("empty"));
    for (const std::string& more : {"\n"s, whole}) {
        folder.write("a.planet", whole + more);
        EXPECT_THAT(refusal(), HasSubstr("damaged"));
    }
}

TEST_F(PlanetFile, RefusesEveryChangedByte) {
    const std::string whole = bytes();
    std::fstream stream(file, std::ios::in | std::ios::out | std::ios::binary);
    for (int at = 0; at < std::ssize(whole); ++at) {
        stream.seekp(at).put(static_cast<char>(whole[at] ^ 1 << at % 8)).flush();
        ASSERT_THAT(refusal(), testing::AnyOf(HasSubstr("damaged"), HasSubstr("not a planet"),
                                              HasSubstr("newer")))
            << at;
        stream.seekp(at).put(whole[at]).flush();
    }
    EXPECT_EQ(refusal(), "");
}

TEST_F(PlanetFile, RefusesWhatANewerReleaseSaved) {
    folder.write("a.planet", bytes().replace(20, 1, "\3"));
    EXPECT_THAT(refusal(), HasSubstr("newer hexplanet saved it (its format is version 3"));
    for (const std::size_t at : {std::size_t{0}, std::size_t{4}, sample.list.size()}) {
        Blocks blocks = sample;
        blocks.list.insert(blocks.list.begin() + static_cast<long>(at), {"moons", "2"});
        EXPECT_THAT(refusal(blocks.payload()), HasSubstr("unknown block \"moons\""));
    }
    EXPECT_THAT(refusal_with("header", "{", R"({"tides":1,)"), HasSubstr("newer"));
    EXPECT_THAT(refusal_with("header", "terra", "lava"), HasSubstr("newer"));
    EXPECT_THAT(refusal_with("tiles", R"("prop")", R"("glow":1,"prop")"), HasSubstr("newer"));
    EXPECT_THAT(refusal_with("stroke", 3, "\13"), HasSubstr("newer"));
}

TEST_F(PlanetFile, RefusesAbsurdSizes) {
    for (std::size_t k = 0; k < sample.list.size(); ++k) {
        Blocks before = sample;
        before.list.resize(k + 1);
        before.list.back().second.clear();
        std::string payload = before.payload();
        ASSERT_THAT(refusal(payload), HasSubstr("damaged")) << k;
        payload.replace(payload.size() - 8, 8, bytes_of(std::uint64_t{1} << 40));
        ASSERT_THAT(refusal(payload), HasSubstr("declares 1099511627776 bytes")) << k;
    }
    EXPECT_THAT(refusal_with("header", "\"n\":6", "\"n\":2048"), HasSubstr("declares 724 bytes"));
    for (const char* n : {"0", "-6", "2049", "1e300", "4294967302"}) {
        EXPECT_THAT(refusal_with("header", "\"n\":6", "\"n\":"s + n), HasSubstr("out of range"));
    }
    EXPECT_THAT(refusal_with("tiles", "[", std::string(100'000, '[')), HasSubstr("damaged"));
}

TEST_F(PlanetFile, RefusesWhatNamesNothing) {
    const auto drain = bytes_of<std::uint16_t>;
    const std::size_t north_pole = 361;
    for (const std::string& text : {
             refusal_with("tile", 7, "\xff"),
             refusal_with("region", 7, "\3"),
             refusal_with("drain", 14, drain(7)),
             refusal_with("drain", 14, drain(1 | 32 << 4)),
             refusal_with("drain", 14, drain(9 | 4000 << 4)),
             refusal_with("drain", 2 * north_pole, drain(6)),
             refusal_with("settled.cells", 0, bytes_of(362)),
             refusal_with("settled.drain", 0, drain(9 | 4000 << 4)),
             refusal_with("settled.tile", 0, "\xff"),
         }) {
        EXPECT_THAT(text, HasSubstr("does not exist"));
    }
    EXPECT_THAT(refusal_with("stroke.cells", 0, bytes_of(362)), HasSubstr("outside its grid"));
    EXPECT_THAT(refusal_with("settled.lakes", 0, "\1\1"), HasSubstr("lakes"));
    EXPECT_THAT(refusal_with("stroke", 0, "\0\0"s), HasSubstr("damaged"));
    EXPECT_THAT(refusal_with("tiles", "\"texture\":0", "\"texture\":99"), HasSubstr("texture"));
    EXPECT_THAT(refusal_with("tiles", "\"tiles\":[0,", "\"tiles\":[255,"), HasSubstr("missing"));
    EXPECT_THAT(refusal_with("tiles", "[\"sea\"]", "[]"), HasSubstr("a biome has no theme"));
    EXPECT_THAT(refusal_with("tiles", "\"cost\":", "\"cost\":-"), HasSubstr("cost"));
}

TEST_F(PlanetFile, RefusesAClimateThatDoesNotExist) {
    sample = Blocks(save(generated(2)));
    EXPECT_THAT(refusal_with("koppen", 7, "\36"), HasSubstr("does not exist"));
    EXPECT_THAT(refusal_with("cover", 7, "\34"), HasSubstr("does not exist"));
    EXPECT_THAT(refusal_with("cover", 7, "\2"), HasSubstr("does not exist"));
}

TEST_F(PlanetFile, RefusesEditsThatWouldTakeTooLongToLay) {
    Blocks blocks(save(generated(1)));
    blocks["header"].replace(blocks["header"].find("\"n\":1"), 5, "\"n\":2048");
    const auto layers = std::ranges::find(blocks.list, "elevation", &Blocks::Block::first);
    blocks.list.erase(layers, blocks.list.end());
    blocks.list.emplace_back("ungenerated", "");
    for (char n = 1; n < 30; ++n) {
        blocks.list.emplace_back("stroke", n + "\0\0\2"s);
        blocks.list.emplace_back("stroke.cells", std::string(4 * Grid(n).size(), 0));
    }
    EXPECT_THAT(refusal(blocks.payload()), HasSubstr("so many grids"));
}

TEST_F(PlanetFile, RefusesWaterThatRunsInALoop) {
    const Grid grid(6);
    const auto link = [&](Cell from, Cell to) {
        const Around<Cell> around = grid.neighbours(from);
        return bytes_of(Drain::across(std::ranges::find(around, to) - around.begin()));
    };
    const World world = open();
    const Planet before = world.unedited();
    Cell centre;
    while (std::ranges::any_of(grid.disk(centre, 1), [&](Cell cell) {
        return before.is_sea(cell) || world.planet().is_sea(cell);
    })) {
        ++centre.id;
    }
    const Around<Cell> ring = grid.neighbours(centre);
    for (const std::vector<Cell>& loop :
         {std::vector{centre, ring[0]}, std::vector(ring.begin(), ring.end())}) {
        Blocks generated = sample;
        Blocks settled = sample;
        for (std::size_t k = 0; k < loop.size(); ++k) {
            const std::string drain = link(loop[k], loop[(k + 1) % loop.size()]);
            generated["drain"].replace(2 * loop[k].id, 2, drain);
            settled["settled.cells"] += bytes_of(loop[k]);
            settled["settled.drain"] += drain;
            settled["settled.tile"] += '\0';
        }
        EXPECT_THAT(refusal(generated.payload()), HasSubstr("runs in a loop"));
        EXPECT_THAT(refusal(settled.payload()), HasSubstr("runs in a loop"));
    }
    EXPECT_THAT(refusal_with("elevation", 2 * centre.id, bytes_of<std::int16_t>(-5)),
                HasSubstr("runs out of the sea"));
}

TEST_F(PlanetFile, ADraftOpensAsTheWorldThatItWouldHaveBecome) {
    const auto world = std::make_shared<World>(generated(12));
    const Grid& grid = world->planet().grid;
    world->paint({Brush::Kind::raise, "", 7000}, grid.disk(Cell{70}, 4));
    world->begin_stroke({Brush::Kind::tile, "lake"});
    world->dab(grid.disk(Cell{70}, 1));
    Draft draft{world->planet().recipe, world->edits_so_far(), world};
    save_draft(draft, file, progress);
    world->end_stroke();
    world->settle();
    EXPECT_EQ(planet_hash(open().planet()), planet_hash(world->planet()));

    draft.recipe.n = 20;
    save_draft(draft, file, progress);
    EXPECT_EQ(planet_hash(open().planet()),
              planet_hash(make_world(draft.recipe, draft.edits, progress).planet()));
}

TEST_F(PlanetFile, ADraftKeepsTheLayersOfAnotherGenerator) {
    Planet planet = generated(3).unedited();
    planet.moisture[Cell{5}] ^= 1;
    const auto world = std::make_shared<World>(planet, Edits(), generator_version - 1);
    save_draft({planet.recipe, {}, world}, file, progress);
    EXPECT_EQ(planet_hash(open().planet()), planet_hash(planet));
    EXPECT_EQ(SavedPlanet(file).work().made_by, generator_version - 1);
}

TEST_F(PlanetFile, NamesWhatIsNotAPlanet) {
    folder.write("a.planet", "id,lat,lon\n");
    EXPECT_THAT(refusal(), HasSubstr("not a planet file"));
    fs::remove(file);
    EXPECT_THAT(refusal(), HasSubstr("No such file"));
    fs::create_directory(file);
    EXPECT_THAT(refusal(), HasSubstr("a folder"));
}

TEST_F(PlanetFile, LeavesTheEarlierFileWhenAWriteFailsOrIsCancelled) {
    const World world = generated(64);
    const rlim_t half = save(world).size() / 2;
    const std::string earlier = save(generated(1));

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{half, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    std::string failure;
    try {
        save(world);
    } catch (const std::runtime_error& error) {
        failure = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(failure, HasSubstr("File too large"));

    progress.cancel();
    EXPECT_THROW(save(world), Cancelled);
    EXPECT_THROW(open(), Cancelled);
    EXPECT_TRUE(bytes() == earlier);
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST_F(PlanetFile, LeavesTheEarlierFileWhenKilledHalfWay) {
    const World world = generated(64);
    const rlim_t half = save(world).size() / 2;
    const std::string earlier = save(generated(1));
    const auto save_until_killed = [&] {
        const rlimit small{half, half};
        setrlimit(RLIMIT_FSIZE, &small);
        std::signal(SIGXFSZ, [](int) { std::raise(SIGKILL); });
        save(world);
    };
    EXPECT_EXIT(save_until_killed(), testing::KilledBySignal(SIGKILL), "");
    EXPECT_TRUE(bytes() == earlier);
}

} // namespace
} // namespace hexplanet
