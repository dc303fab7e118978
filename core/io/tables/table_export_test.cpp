// The tables and maps, as libcsv, nlohmann::json, stb and GDAL read them.
#include "base/testing/scratch_folder.hpp"
#include "image/colour_image.hpp"
#include "io/export_formats.hpp"
#include "io/tables/cell_record.hpp"
#include "mesh/look/palette.hpp"
#include "world/terrain/height_image.hpp"

#include <hexplanet/parallel.hpp>

#include <csv.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexplanet {
namespace {

using nlohmann::json;
using Rows = std::vector<std::vector<std::string>>;

World world_of(int n, Layout layout = Layout::even) {
    Recipe recipe;
    recipe.n = n;
    recipe.layout = layout;
    return World(generate(recipe));
}

Rows parse_csv(const std::string& text) {
    Rows rows(1);
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT);
    const auto field = [](void* bytes, std::size_t size, void* all) {
        static_cast<Rows*>(all)->back().emplace_back(static_cast<char*>(bytes), size);
    };
    const auto row_end = [](int, void* all) { static_cast<Rows*>(all)->emplace_back(); };
    EXPECT_EQ(csv_parse(&parser, text.data(), text.size(), field, row_end, &rows), text.size());
    csv_free(&parser);
    rows.pop_back();
    return rows;
}

json padded_neighbours(const json& record) {
    json neighbours = record["neighbours"];
    if (neighbours.size() == 5) {
        neighbours.push_back(-1);
    }
    return neighbours;
}

class Export : public testing::Test {
protected:
    std::string write(const std::string& name, const World& world,
                      const ExportOptions& options = {}) {
        Progress progress;
        export_format_for(name).write(folder.path() / name, world, options, progress);
        return folder.read(name);
    }

    /// The one row that GDAL, with GEOS, gives for a query of cells.geojson.
    std::vector<double> ask_gdal(const std::string& query) {
        const std::string command = "cd '" + folder.path().string() +
                                    "' && ogr2ogr -f CSV /vsistdout/ cells.geojson -dialect " +
                                    "SQLite -sql 'SELECT " + query + " FROM cells' >answer";
        EXPECT_EQ(std::system(command.c_str()), 0) << "this test needs gdal-bin";
        const Rows rows = parse_csv(folder.read("answer"));
        std::vector<double> numbers(rows.at(1).size());
        std::ranges::transform(rows[1], numbers.begin(),
                               [](const std::string& text) { return std::stod(text); });
        return numbers;
    }

    ScratchFolder folder;
};

TEST_F(Export, TheCsvHoldsEachRecord) {
    const World world = world_of(15);
    const Rows rows = parse_csv(write("cells.csv", world));
    ASSERT_EQ(rows.size(), world.planet().grid.size() + 1);
    const CellRecords records(world.planet());
    for (Cell cell; cell.id + 1 < rows.size(); ++cell.id) {
        json record = json::parse(records.of(cell));
        for (int k = 0; k < 6; ++k) {
            record["n" + std::to_string(k)] = padded_neighbours(record)[k];
        }
        ASSERT_EQ(rows[0].size(), record.size() - 3); // Less the centre and the two lists.
        for (std::size_t column = 0; column < rows[0].size(); ++column) {
            const json& value = record.at(rows[0][column]);
            const std::string& text = rows[cell.id + 1].at(column);
            ASSERT_EQ(value, value.is_string()    ? json(text)
                             : text.empty()       ? json()
                             : value.is_boolean() ? json(std::stoi(text) == 1)
                                                  : json::parse(text));
        }
    }
}

TEST_F(Export, NewColumnsComeAfterTheReleasedOnes) {
    World world = world_of(2);
    world.paint({Brush::Kind::block}, std::array{Cell{1}});
    const std::string text = write("cells.csv", world);
    EXPECT_TRUE(
        text.starts_with("id,r,s,t,lat,lon,area,elevation,water,tile,cost,region,flows_to,river,"
                         "temperature,moisture,biome,colour,n0,n1,n2,n3,n4,n5,level,obstacle,"));
    EXPECT_EQ(parse_csv(text)[2][25], "1");
}

TEST_F(Export, TheJsonHoldsEachRecordInFlatArrays) {
    const World world = world_of(15);
    const json table = json::parse(write("cells.json", world));
    ASSERT_EQ(table["cells"], 2252);
    const CellRecords records(world.planet());
    for (Cell cell; cell.id < 2252; ++cell.id) {
        json record = json::parse(records.of(cell));
        record["neighbours"] = padded_neighbours(record);
        record.erase("corners");
        for (const auto& [name, value] : record.items()) {
            const json values =
                value.is_array()
                    ? value
                    : json::array(
                          {value.is_null() ? (name == "koppen" ? json("") : json(-1)) : value});
            ASSERT_EQ(table.at(name).size(), 2252 * values.size());
            for (std::size_t k = 0; k < values.size(); ++k) {
                ASSERT_EQ(table[name][cell.id * values.size() + k], values[k]) << name;
            }
        }
    }
}

TEST_F(Export, ATilesNameStaysText) {
    for (const auto& [name, in_csv] : {std::pair<std::string, std::string>("=1+1", "'=1+1"),
                                       {"@a, \"b\"", "'@a, \"b\""},
                                       {"лес\\;-1", "лес\\;-1"}}) {
        const json tile{{"name", name}, {"colour", "#808080"}};
        Recipe recipe;
        recipe.n = 1;
        recipe.preset = Preset::regions;
        recipe.tiles = std::make_shared<TileSet>(
            "odd.json", R"({"themes":[{"name":"odd","tiles":[)" + tile.dump() + "]}]}", nullptr);
        const World world(generate(recipe));
        EXPECT_THAT(parse_csv(write("a.csv", world)).at(1), testing::Contains(in_csv));
        EXPECT_EQ(json::parse(write("a.json", world))["tile"][0], name);
        EXPECT_EQ(json::parse(write("a.geojson", world))["features"][0]["properties"]["tile"],
                  name);
    }
}

TEST_F(Export, GeoJsonTilesTheMapWithValidPolygons) {
    for (const auto& [n, layout] :
         {std::pair(1, Layout::even), {2, Layout::classic}, {5, Layout::even}, {8, Layout::even}}) {
        SCOPED_TRACE(n);
        write("cells.geojson", world_of(n, layout));
        const double cells = 10 * n * n + 2;
        EXPECT_THAT(
            ask_gdal("SUM(ST_IsValid(geometry)), SUM(ST_IsPolygonCCW(geometry)), "
                     "SUM(ST_Intersects(geometry, MakePoint(lon, lat))), SUM(ST_Area(geometry)), "
                     "ST_Area(ST_Union(geometry)), MIN(MbrMinX(geometry)), MAX(MbrMaxX(geometry))"),
            testing::Pointwise(testing::DoubleNear(1e-6),
                               {cells, cells, cells, 64800., 64800., -180., 180.}));
    }
}

TEST_F(Export, AMapShowsTheCellAtEachPixel) {
    const World world = world_of(6);
    const Planet& planet = world.planet();
    const Palette palette(planet, layer_named("temperature"));
    for (const SizePx size : {SizePx{1, 1}, {3, 700}, SizePx{9000, 37}}) {
        const ColourImage map("", write("map.png", world, {{layer_named("temperature")}, size}));
        ASSERT_EQ((SizePx{map.width_px(), map.height_px()}), size);
        for (int k = 0; k < size.width * size.height; k += 7) {
            const auto [y, x] = std::div(k, size.width);
            const LatLon place{90 - 180 * (y + 0.5) / size.height,
                               360 * (x + 0.5) / size.width - 180};
            ASSERT_EQ(map.row(y)[x], palette.texel(planet.grid.cell_at(place)).colour);
        }
    }
}

TEST_F(Export, AHeightmapComesBackInTheSameMetres) {
    const World world = world_of(20);
    write("heights.png", world, {{layer_named("elevation")}, SizePx{400, 200}});
    Recipe recipe;
    recipe.n = 20;
    recipe.heightmap = load_image(folder.path() / "heights.png");
    EXPECT_THAT(assumptions(recipe), testing::IsEmpty());
    EXPECT_EQ(generate(recipe).elevation_m.values, world.planet().elevation_m.values);

    // Editors may move the texts behind the pixels, and a changed bit must not pass for a height.
    std::string bytes = folder.read("heights.png");
    const std::size_t first_text = bytes.find("tEXt") - 4;
    std::rotate(bytes.begin() + first_text, bytes.begin() + bytes.find("IDAT") - 4,
                bytes.end() - 12);
    EXPECT_EQ(HeightImage("", bytes).label().range, (HeightRange{-32768, 32767}));
    bytes[bytes.size() / 2] ^= 1;
    EXPECT_THROW(HeightImage("", bytes), std::runtime_error);

    recipe.n = 200;
    const Planet finer = generate(recipe);
    const Cell coarse = world.planet().grid.cell_at(LatLon{10, 20});
    EXPECT_EQ(finer.elevation_m[finer.grid.cell_at(world.planet().grid.centre(coarse))],
              world.planet().elevation_m[coarse]);
}

TEST_F(Export, IsTheSameOnOneThreadAndCanBeCancelled) {
    const World world = world_of(30);
    for (const std::string name : {"a.csv", "a.json", "a.geojson", "a.png"}) {
        const std::string on_all = write(name, world, {{}, SizePx{800, 400}});
        Progress cancelled;
        cancelled.cancel();
        EXPECT_THROW(
            export_format_for(name).write(folder.path() / name, world_of(1), {}, cancelled),
            Cancelled);
        EXPECT_TRUE(folder.read(name) == on_all);
        const ThreadLimit one(1);
        EXPECT_TRUE(write(name, world, {{}, SizePx{800, 400}}) == on_all);
    }
}

} // namespace
} // namespace hexplanet
