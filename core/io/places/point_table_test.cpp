#include "io/places/table_header.hpp"
#include "io/places/table_testing.hpp"
#include "io/text/encoding_previews.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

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
             "id,x_lon,y_lat\nSão Paulo,-46.625,-23.5\n",
             "stop_id,stop_name,stop_lat,stop_lon\nA1,São Paulo,-23.5,-46.625\n",
             "name,GPSLatitude,GPSLongitude,flat,salon\nSão Paulo,-23.5,-46.625,1,2\n",
             "name,lat_wgs84,lon_wgs84\nSão Paulo,-23.5,-46.625\n",
             "By latitude, by longitude\nname,city lat,city long\nSão Paulo,-23.5,-46.625\n",
             "X,Y,name\n-46.625,-23.5,São Paulo\n",
             "POINT_Y;POINT_X;name\n-23,5;-46,625;São Paulo\n",
             "X,Y,end_lat,end_lon,lat,lon,name\n1,2,3,4,-23.5,-46.625,São Paulo\n",
             "name,lat,lon\nSão Paulo,S 23° 30.000,W 046° 37.500\n",
             "name,lat,lon\nSão Paulo,23 30 S,46 37 30 W\n",
             "name,lat,lon\nSão Paulo,-23:30,-46:37:30\n",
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
    EXPECT_EQ(read(western, {"windows-1252"}).points.at(1).label, "Bogotá");

    const std::string wide = "l\0a\0t\0,\0l\0o\0n\0\n\0007\0,\0008\0"s;
    EXPECT_THAT(refusal(wide), AllOf(HasSubstr("zero byte"), HasSubstr("--encoding")));
    EXPECT_EQ(read("\xff\xfe" + wide, {"utf-16"}).points.at(0).place.lon, 8);
    EXPECT_THROW(read(western, {"klingon"}), std::invalid_argument);
}

TEST_F(Points, AByteOrderMarkSettlesTheEncoding) {
    const auto spread = [](int width, int low_byte_at) {
        std::string bytes;
        for (const char letter : "lat,lon,name\n1,2,Z\xfcrich"s) {
            bytes += std::string(width, '\0').replace(low_byte_at, 1, 1, letter);
        }
        return bytes;
    };
    for (const std::string& bytes :
         {"\xef\xbb\xbflat,lon,name\n1,2,Zürich"s, "\xff\xfe" + spread(2, 0),
          "\xfe\xff" + spread(2, 1), "\xff\xfe\0\0"s + spread(4, 0),
          "\0\0\xfe\xff"s + spread(4, 3)}) {
        for (const char* encoding : {"UTF-8", "windows-1252", "utf-16"}) {
            EXPECT_THAT(read(bytes, {encoding}).points, ElementsAre(is_point(1, 2, "Zürich")));
        }
    }
    EXPECT_THAT(refusal("\xef\xbb\xbflat,lon,name\n1,2,Z\xfcrich", {"windows-1252"}),
                AllOf(HasSubstr("line 2:"), Not(HasSubstr("--encoding"))));
}

TEST_F(Points, TextIsDecodedToItsEndAndOnlyIfItIsUnicode) {
    EXPECT_EQ(read("lat,lon,name\n16,107,Hue", {"windows-1258"}).points.at(0).label, "Hue");
    EXPECT_EQ(read("lat,lon,name\n1,2,\U0010ffff").points.at(0).label, "\U0010ffff");
    EXPECT_THAT(refusal("lat,lon,name\n1,2,\xf4\x90\x80\x80"),
                HasSubstr("line 2: it is not UTF-8"));
}

TEST(EncodingPreviews, ShowTheWordsThatTellThemApart) {
    const auto offers = [](const char* encoding, const char* words) {
        return testing::Contains(testing::FieldsAre(encoding, testing::_, words));
    };
    const auto western = preview_encodings("name,lat\nZ\xfcrich,1\nOslo,2\nS\xe3o Paulo,3");
    EXPECT_EQ(western.at(0).encoding, "windows-1252");
    EXPECT_THAT(western, testing::AllOf(offers("windows-1252", "Zürich São"),
                                        offers("windows-1251", "Zьrich Sгo")));
    EXPECT_THAT(preview_encodings("name\n\x93\x8c\x8b\x9e\n"), offers("CP932", "東京"));
    EXPECT_THAT(preview_encodings("a\0,\0b\0\n\0"s),
                ElementsAre(testing::FieldsAre("UTF-16LE", testing::_, "a b")));
    EXPECT_THAT(preview_encodings("PK\3\4\0\0\0\0"s), IsEmpty());
}

TEST_F(Points, RowsWithoutCoordinatesAreSkippedAndNamed) {
    const std::string table =
        "name,lat,lon\nNorth,90,0\nCedar,,\n\nElm,NA,NA\nFir,=1+1, \nSouth,-90,0\nYew";
    EXPECT_THAT(read(table).points,
                ElementsAre(is_point(90, 0, "North"), is_point(-90, 0, "South")));
    EXPECT_THAT(notes, ElementsAre("lines 3, 5, 6 and 8 have no coordinates; skipped"));

    EXPECT_EQ(locate(table, Grid(1)),
              "name,lat,lon,id,r,s,t\nNorth,90,0,11,0,2,0\nCedar,,,,,,\n"
              "Elm,NA,NA,,,,\nFir,\"'=1+1\",,,,,\nSouth,-90,0,10,1,0,0\nYew,,,,,,\n");
    EXPECT_THAT(notes, ElementsAre("lines 3, 5, 6 and 8 have no coordinates, and so no cell"));

    std::string nowhere = "name,lat,lon\n";
    for (int row = 0; row < 25; ++row) {
        nowhere += "Elm,,\n";
    }
    EXPECT_THAT(refusal(nowhere), AllOf(HasSubstr("no place"), HasSubstr("10, 11 and 15 more")));
    read("lat,lon\n1,2\n,\n");
    EXPECT_THAT(notes, IsEmpty());
}

TEST_F(Points, ARowOfTotalsIsNoPlace) {
    const std::string table = "name,lat,lon\nElm,10.5,20\nOak,-3,7.25\n";
    EXPECT_THAT(refusal(table + "Total,7.5,27.25\n"), HasSubstr("line 4: it is the sum"));
    EXPECT_EQ(read(table + "Total,7.5,28\n").points.size(), 3);
    EXPECT_EQ(read(table + "Yew,7.5,27.25\n").points.size(), 3);
}

TEST_F(Points, ProjectedCoordinatesAreRefused) {
    EXPECT_THAT(refusal("X,Y\n452314.2,5411983.6\n"),
                AllOf(HasSubstr("metres"), HasSubstr("EPSG:4326")));
    EXPECT_THAT(refusal("X,Y\n452314.2,12\n"), HasSubstr("metres"));
    EXPECT_THAT(refusal("X,Y\n35.7,139.7\n"), HasSubstr("--columns X,Y"));
}

TEST_F(Points, ColumnsCanBeChosen) {
    const auto choosing = [](const char* text) {
        return TableOptions{"UTF-8", parse_columns(text)};
    };
    const std::string table = "Title\nname;Широта;Долгота;lat;lon;Town, or city\na;1;2;3;4;b\n";
    EXPECT_THAT(read(table, choosing("Широта, Долгота")).points, ElementsAre(is_point(1, 2, "a")));
    EXPECT_THAT(read(table, choosing("LON,LAT,\"town, or city\"")).points,
                ElementsAre(is_point(4, 3, "b")));
    EXPECT_THAT(read(table, choosing(",,Широта")).points, ElementsAre(is_point(3, 4, "1")));
    EXPECT_THAT(refusal(table, choosing("north,lon")),
                AllOf(HasSubstr("'north'"), HasSubstr("'Широта'")));
    EXPECT_THAT(refusal(table, choosing("lat,lon,town")), HasSubstr("no column is named 'town'"));
    EXPECT_THAT(refusal(table, choosing("lat,LAT")), HasSubstr("cannot be both"));
    for (const char* text : {"", "lat", "lat,", "a,b,c,d", "\"a,b", "a,b\nc"}) {
        EXPECT_THROW(parse_columns(text), std::invalid_argument) << text;
    }
}

TEST_F(Points, UnclearColumnsComeWithTheCandidates) {
    for (const std::string header : {"from_lat,from_lon,name,to_lat,to_lon", "a,b,name,c,d"}) {
        try {
            read(header + "\n1,2,Elm,3,4\n");
            ADD_FAILURE() << header;
        } catch (const UnclearColumns& error) {
            EXPECT_THAT(error.what(), AllOf(HasSubstr("places.csv"), HasSubstr("--columns")));
            ASSERT_EQ(error.candidates.size(), 4);
            EXPECT_EQ(error.candidates[3].sample, "4");
        }
    }
}

TEST_F(Points, OtherColumnsBecomeProperties) {
    const PointTable table =
        read("note,lat,name,lon,,note\n a "
             ",1,Elm,2,007,\"b\nc\"\nlost,,Fir,\n,3,Oak,4\n,5,Yew,6,,d\n,7,Ash,8\n");
    EXPECT_THAT(properties_of(table, 0),
                ElementsAre("note=a", "column 5=007", "note (column 6)=b\nc"));
    EXPECT_THAT(properties_of(table, 1), IsEmpty());
    EXPECT_THAT(properties_of(table, 2), ElementsAre("note (column 6)=d"));
    EXPECT_THAT(properties_of(table, 3), IsEmpty());
}

TEST_F(Points, ABadRowIsNamedByItsTrueLine) {
    const std::pair<std::string, std::string> cases[] = {
        {"139.7,35.7,Tokyo", "swapped"},       {"35.7E,13.7N,a", "swapped"},
        {"nan,1,a", "'nan' is not a number"},  {"1,inf,a", "'inf' is not a number"},
        {"-1 N,1,a", "not a number"},          {"1°61',1,a", "not a number"},
        {"1.2.3,1,a", "not a number"},         {"12 045,1,a", "not a number"},
        {"1.5°30,1,a", "not a number"},        {"1,23522,a", "beyond ±360"},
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
    EXPECT_THAT(refusal_of(file), HasSubstr("over 1024 MB"));
    EXPECT_THAT(refusal_of(folder.path()), HasSubstr("directory"));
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

} // namespace
} // namespace hexplanet
