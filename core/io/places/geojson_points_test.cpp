#include "io/places/geojson_points.hpp"

#include "io/places/table_testing.hpp"

namespace hexplanet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string feature(const std::string& geometry, const std::string& properties = "null") {
    return R"({"type": "Feature", "geometry": )" + geometry + R"(, "properties": )" + properties +
           "}";
}

std::string point(const std::string& coordinates) {
    return R"({"type": "Point", "coordinates": )" + coordinates + "}";
}

std::string collection(const std::string& features) {
    return R"({"type": "FeatureCollection", "features": [)" + features + "]}";
}

TEST_F(Points, EveryFormOfGeoJsonGivesTheSamePlace) {
    const std::string alder =
        feature(point("[20, 10.5, 300]"), R"({"kind": "tree", "NAME": "Alder"})");
    for (const std::string& text : {
             collection(alder),
             alder,
             "// Trees\n" + alder,
             "\xef\xbb\xbf\r\n[ " + alder + " ]",
             R"({"bbox": [1, 2, 3, 4], "features": [)" + alder +
                 R"(], "more": {"features": [{}]}})",
             feature(R"({"type": "GeometryCollection", "geometries": [)" +
                         point(R"(["20", "10.5"])") + "]}",
                     R"({"size": 3, "open": true, "tree": "Alder"})"),
         }) {
        EXPECT_THAT(read(text).points, ElementsAre(is_point(10.5, 20, "Alder"))) << text;
        EXPECT_TRUE(begins_as_geojson(text.substr(0, text.size() - 5))) << text;
    }
    EXPECT_THAT(read(point("[-1, 2]")).points, ElementsAre(is_point(2, -1, "")));
    EXPECT_FALSE(begins_as_geojson(R"({"themes": [{"properties": {"geometry": 1}}]})"));
}

TEST_F(Points, GeoJsonKeepsItsPropertiesAndNamesWhatIsNoPoint) {
    const std::string text = collection(
        feature(point("[0, 90]"),
                R"({"size": 2.5, "name": "Pole", "tags": ["a", {"b": 1}], "no": null})") +
        "," +
        feature(R"({"type": "LineString", "coordinates": [[1, 2], [3, 4]]})",
                R"({"name": "=Road"})") +
        "," +
        R"({"id": 7, "geometry": {"type": "MultiPoint", "coordinates": [[0, -90], [5, 90]]}, "properties": {"size": "a\u0000"}},)" +
        feature("null") + "," + feature(point("[]")));

    const PointTable table = read(text);
    EXPECT_THAT(table.points,
                ElementsAre(is_point(90, 0, "Pole"), is_point(-90, 0, ""), is_point(90, 5, "")));
    EXPECT_THAT(properties_of(table, 0), ElementsAre("size=2.5", R"(tags=["a",{"b":1}])"));
    EXPECT_THAT(properties_of(table, 2), ElementsAre("size=a\ufffd", "id=7"));
    EXPECT_THAT(notes, ElementsAre("features 2, 4 and 5 have no point; skipped"));

    EXPECT_EQ(locate(text, Grid(1)), "size,name,tags,no,id,lat,lon,id,r,s,t\n"
                                     R"(2.5,Pole,"[""a"",{""b"":1}]",,,90,0,11,0,2,0)"
                                     "\n"
                                     ",\"'=Road\",,,,,,,,,\n"
                                     "a\ufffd,,,,7,-90,0,10,1,0,0\n"
                                     "a\ufffd,,,,7,90,5,11,0,2,0\n"
                                     ",,,,,,,,,,\n,,,,,,,,,,\n");

    EXPECT_EQ(read(text, {"UTF-8", {"a", "b", "size"}}).points.at(0).label, "2.5");
    EXPECT_THAT(notes, Contains(HasSubstr("no effect")));
}

TEST_F(Points, BadGeoJsonIsRefusedWithItsFeature) {
    const std::pair<std::string, std::string> cases[] = {
        {feature(point("[35.7, 139.7]")), "longitude first"},
        {feature(point("[261845.7, 6250564.3]")), "projected"},
        {feature(point("[1]")), "two numbers"},
        {feature(point(R"([1, "north"])")), "not a number"},
        {feature(R"({"type": "Dot"})"), "no geometry"},
        {R"({"lat": 1, "lon": 2})", "no geometry"},
        {"3", "no geometry"},
    };
    for (const auto& [bad, cause] : cases) {
        EXPECT_THAT(refusal(collection(feature(point("[1, 2]")) + "," + bad)),
                    AllOf(HasSubstr("feature 2:"), HasSubstr(cause)));
    }
    EXPECT_THAT(refusal("{\"features\": [\n\n,"), HasSubstr("line 3"));
    EXPECT_THAT(refusal(R"({"themes": []})"), HasSubstr("not GeoJSON"));
    EXPECT_THAT(refusal(feature("null")), HasSubstr("no place"));
    EXPECT_THAT(refusal(feature("null", std::string(100'000, '['))), HasSubstr("nests"));
}

} // namespace
} // namespace hexplanet
