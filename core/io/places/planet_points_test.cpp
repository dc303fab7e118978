#include "io/places/table_testing.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/core.h>

namespace hexplanet {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

class SavedPoints : public Points {
protected:
    void save(PointTable table) {
        Recipe recipe;
        recipe.n = 2;
        recipe.points = std::make_shared<PointTable>(std::move(table));
        save_world(make_world(with_preset(recipe, Preset::blank), {}, progress), saved, progress);
    }
    PointTable open() { return *open_world(saved, progress).planet().recipe.points; }

    std::filesystem::path saved = folder.path() / "marked.planet";
};

TEST_F(SavedPoints, SurviveANewPresetAndASave) {
    save(read("lat,lon,name\n0.1,2,Å\n3,4,\n-5,6.7,\"a\nb\"\n"));
    const PointTable opened = open();
    EXPECT_EQ(opened.name, "places.csv");
    EXPECT_THAT(opened.points,
                ElementsAre(is_point(0.1, 2, "Å"), is_point(3, 4, ""), is_point(-5, 6.7, "a\nb")));
}

TEST_F(SavedPoints, KeepEveryPropertyOfAWideSparseTable) {
    constexpr int columns = 600;
    std::mt19937 random(4);
    std::string text = "lat,lon,name";
    for (int column = 0; column < columns; ++column) {
        text += fmt::format(",é{}", column);
    }
    std::vector<std::vector<std::string>> expected(200);
    for (std::vector<std::string>& pairs : expected) {
        text += "\n1,2,a";
        for (int column = 0; column < columns; ++column) {
            const std::string value = random() % 300 == 0 ? fmt::format("ü{}", random()) : "";
            text += "," + value;
            if (!value.empty()) {
                pairs.push_back(fmt::format("é{}={}", column, value));
            }
        }
    }
    save(read(text));
    const PointTable opened = open();
    for (std::size_t row = 0; row < expected.size(); ++row) {
        ASSERT_EQ(properties_of(opened, row), expected[row]);
    }
}

TEST_F(SavedPoints, OpenWithSoundText) {
    PointTable table{"caf\xe9.csv", {{{1, 2}, "a\0\xc3"s}}, {}};
    table.properties.columns = {"\xff", "\xfe"};
    table.properties.add(0, {1, "b\xed"});
    save(table);
    const PointTable opened = open();
    EXPECT_EQ(opened.name, "caf\ufffd.csv");
    EXPECT_EQ(opened.points.at(0).label, "a\ufffd\ufffd");
    EXPECT_THAT(properties_of(opened, 0), ElementsAre("\ufffd (column 2)=b\ufffd"));
}

TEST_F(SavedPoints, APropertyWithoutAColumnOfItsOwnIsDamage) {
    for (const std::size_t second_column : {0, 1}) {
        PointTable table{"a.csv", {{{1, 2}, ""}}, {}};
        table.properties.columns = {"only"};
        table.properties.add(0, {0, "a"});
        table.properties.add(0, {second_column, "b"});
        save(table);
        EXPECT_THAT([&] { open(); },
                    testing::ThrowsMessage<std::runtime_error>(HasSubstr("no column")));
    }
}

} // namespace
} // namespace hexplanet
