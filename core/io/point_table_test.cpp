#include "io/point_table.hpp"

#include "io/planet_file.hpp"
#include "io/scratch_folder.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <numeric>

namespace hexplanet {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class Points : public testing::Test {
protected:
    PointTable read(const std::string& bytes, const std::string& encoding = "UTF-8") {
        folder.write("places.csv", bytes);
        return read_points(file, encoding, progress);
    }

    std::string locate(const std::string& bytes, const Grid& grid) {
        folder.write("places.csv", bytes);
        const std::vector<std::string> pieces = locate_points(file, "UTF-8", grid, progress);
        return std::accumulate(pieces.begin(), pieces.end(), ""s);
    }

    std::string refusal(const std::string& bytes) {
        folder.write("places.csv", bytes);
        return refusal();
    }

    std::string refusal() {
        try {
            read_points(file, "UTF-8", progress);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return "accepted";
    }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "places.csv";
    Progress progress;
};

TEST_F(Points, EveryWayOfSavingGivesTheSamePlace) {
    for (const char* bytes : {
             "name,lat,lon\nSão Paulo,-23.5,-46.625\n",
             "\xef\xbb\xbfLongitude;Latitude;Name\r\n-46,625;-23,5;São Paulo\r\n;;\r\n",
             "LNG\tLat\tCity\r\r-46.625\t-23.5\tSão Paulo",
             "sep=;\n\"A 5\" list, b\n\n lat ; long ; title \n -23,5 ; -46,625 ; São Paulo",
             "\"lat\",\"lon\",\"label\"\n\"-23,5\",\"-46,625\",\"São Paulo\"\n",
             "rank,lat,lon,place,land\n1,−23.5°,\u00a0−46.625 °,São Paulo,Brazil\n",
             "land,Latitude (deg),lon_deg,name,note\nBrazil,23.5° S,W46.625,São Paulo\n",
             "name,Latitude (°N),Longitude (°E)\nSão Paulo,-23.5,-46.625\n",
             "name,lat,lon\nSão Paulo,23°30'S,46°37'30\"W,,\n",
             "lat,lon,\"two\nlines\",name;alias,name\n-2.35e1,-46.625,,,São Paulo\n",
         }) {
        SCOPED_TRACE(bytes);
        const PointTable table = read(bytes);
        ASSERT_EQ(table.points.size(), 1);
        EXPECT_DOUBLE_EQ(table.points[0].place.lat, -23.5);
        EXPECT_DOUBLE_EQ(table.points[0].place.lon, -46.625);
        EXPECT_EQ(table.points[0].label, "São Paulo");
    }
}

TEST_F(Points, LabelsStayWhole) {
    EXPECT_EQ(read("lat,lon,name\n10,20,\"a; b; c, d\"").points.at(0).label, "a; b; c, d");
    EXPECT_EQ(read("lat,lon,name\n10,20,The \"Rock\"").points.at(0).label, "The \"Rock\"");
    EXPECT_EQ(read("lat,lon,size\n10,20,30").points.at(0).label, "");
}

TEST_F(Points, OtherEncodingsMustBeNamed) {
    const std::string western = "lat,lon,name\r\n1,2,a\r\n1,2,Bogot\xe1\r\n";
    EXPECT_THAT(refusal(western), AllOf(HasSubstr("line 3:"), HasSubstr("--encoding")));
    EXPECT_EQ(read(western, "windows-1252").points.at(1).label, "Bogotá");

    const std::string wide = "l\0a\0t\0,\0l\0o\0n\0\n\0007\0,\0008\0"s;
    EXPECT_THAT(refusal(wide), HasSubstr("--encoding"));
    EXPECT_EQ(read("\xff\xfe" + wide, "utf-16").points.at(0).place.lon, 8);
    EXPECT_THROW(read(western, "klingon"), std::invalid_argument);
}

TEST_F(Points, ABadRowIsNamedByItsTrueLine) {
    const std::pair<std::string, std::string> cases[] = {
        {"139.7,35.7,Tokyo", "swapped"},       {"35.7E,13.7N,a", "swapped"},
        {"nan,1,a", "'nan' is not a number"},  {"1,inf,a", "'inf' is not a number"},
        {"-1 N,1,a", "not a number"},          {"1°61',1,a", "not a number"},
        {"1.2.3,1,a", "not a number"},         {",1,a", "latitude is blank"},
        {"1", "longitude is blank"},           {"1,23522,a", "beyond ±360"},
        {"48,85,2,35,Paris", "5 fields"},      {"48,85,2,", "decimal commas"},
        {"1,2,\"open", "quote is not closed"}, {"1,2,\"open\n3,4,\"Rome\"", "quote is not closed"},
    };
    for (const auto& [row, cause] : cases) {
        for (const std::string end : {"\n", "\r\n", "\r"}) {
            EXPECT_THAT(refusal(fmt::format("Title{0}lat,lon,name{0}{0}1,2,\"a{0}b\"{0}{1}{0}5,6,c",
                                            end, row)),
                        AllOf(HasSubstr("line 6:"), HasSubstr(cause)));
        }
    }
}

TEST_F(Points, ADoubtfulHeaderIsRefused) {
    EXPECT_THAT(refusal("\nlat,Latitude,lon\n1,2,3"), HasSubstr("line 2: there are two latitude"));
    EXPECT_THAT(refusal("1,2,Apia\nlat,lon,name\n3,4,Oslo"), HasSubstr("line 1: this place"));
    for (const char* bytes : {"", "1,2\n3,4\n", "lat (rad),lon (rad)\n1,2\n"}) {
        EXPECT_THAT(refusal(bytes), HasSubstr("no header"));
    }
}

TEST_F(Points, AHugeFileIsRefusedUnreadAndReadingCanBeCancelled) {
    folder.write("places.csv", "");
    std::filesystem::resize_file(file, max_point_file_bytes + 1);
    EXPECT_THAT(refusal(), HasSubstr("over 1024 MB"));
    progress.cancel();
    EXPECT_THROW(read("lat,lon\n1,2\n"), Cancelled);
}

TEST_F(Points, LocateKeepsValuesAndDisarmsFormulas) {
    EXPECT_EQ(locate("Poles\nlat;lon;=x;note\n90;0,5;-33.9;=1+1\n\n-90°;0;-1+1;\"a \"\"b\"\"\"\n"
                     "90;0;@home\n",
                     Grid(1)),
              "lat,lon,\"'=x\",note,id,r,s,t\n"
              "90,\"0,5\",-33.9,\"'=1+1\",11,0,2,0\n"
              "-90°,0,\"'-1+1\",\"a \"\"b\"\"\",10,1,0,0\n"
              "90,0,\"'@home\",,11,0,2,0\n");
}

TEST_F(Points, LocateAgreesWithSingleLookupsOnTheFinestGrid) {
    const Grid grid(Grid::max_n);
    std::mt19937 random(5);
    std::string table = "lat,lon\n";
    std::string expected = "lat,lon,id,r,s,t\n";
    for (int row = 0; row < 9000; ++row) {
        const std::string place =
            std::to_string(std::uniform_real_distribution(-90.0, 90.0)(random)) + "," +
            std::to_string(std::uniform_real_distribution(-180.0, 360.0)(random));
        const Cell cell = grid.parse_cell("@" + place);
        const Coords at = grid.coords(cell);
        table += place + "\n";
        expected += place + "," + std::to_string(cell.id) + "," + std::to_string(at.r) + "," +
                    std::to_string(at.s) + "," + std::to_string(at.t) + "\n";
    }
    EXPECT_TRUE(locate(table, grid) == expected);
}

TEST_F(Points, SurviveANewPresetAndASave) {
    Recipe recipe;
    recipe.n = 2;
    recipe.points =
        std::make_shared<PointTable>(read("lat,lon,name\n0.1,2,Å\n3,4,\n-5,6.7,\"a\nb\"\n"));
    const std::filesystem::path saved = folder.path() / "marked.planet";
    save_planet(saved, make_world(with_preset(recipe, Preset::blank), {}, progress), progress);

    const auto opened = open_planet(saved, progress).planet().recipe.points;
    ASSERT_TRUE(opened);
    EXPECT_EQ(opened->name, "places.csv");
    const auto is_point = [](double lat, double lon, const char* label) {
        return testing::FieldsAre(testing::FieldsAre(lat, lon), label);
    };
    EXPECT_THAT(opened->points,
                ElementsAre(is_point(0.1, 2, "Å"), is_point(3, 4, ""), is_point(-5, 6.7, "a\nb")));
}

} // namespace
} // namespace hexplanet
