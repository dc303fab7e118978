// Draws a saved planet, so that the generator may change, and compares it with the pictures in this
// folder. After a change to the look that is meant, rewrite them and look at each:
//
//     HEXPLANET_REWRITE_REFERENCES=1 build/render_test --gtest_filter='*Reference*'
#include "mesh/patches/patch_choice.hpp"
#include "render/references/test_picture.hpp"
#include "render/test_renderer.hpp"
#include "render/view_options.hpp"

#include <hexplanet/planet_file.hpp>

#include <fmt/core.h>
#include <glad/gl.h>

#include <cstdlib>

namespace hexplanet {
namespace {

namespace fs = std::filesystem;

const fs::path references = HEXPLANET_REFERENCES;
const fs::path failures = HEXPLANET_FAILED_PICTURES;

/// In the levels of a Difference.
struct Tolerance {
    /// Catches a slight change to much of the picture.
    double mean = 0.4;
    /// Catches a change to one spot.
    double worst = 35;

    bool allows(const Difference& found) const {
        return found.mean <= mean && found.worst <= worst;
    }
};

struct Shot {
    std::string name;
    ViewOptions options;
    /// The levels of detail that it is there to show.
    std::vector<Detail> details;

    friend std::ostream& operator<<(std::ostream& out, const Shot& shot) {
        return out << shot.name;
    }
};

std::vector<Shot> shots() {
    const auto view = [](LatLon place, std::optional<double> distance_radii, double tilt_deg) {
        ViewOptions options;
        options.size = {256, 144};
        options.look_at = place;
        options.distance_radii = distance_radii;
        options.tilt_deg = tilt_deg;
        return options;
    };
    const Shot globes[] = {{"far", view({-33, -68}, std::nullopt, 0), {Detail::blended}},
                           {"middle", view({-54, -82}, 1.52, 30), {Detail::prisms, Detail::cells}},
                           {"close", view({-4.5, -50.5}, 1.17, 50), {Detail::prisms}}};
    std::vector<Shot> all;
    for (const Quality quality : {Quality::fast, Quality::full}) {
        for (Shot shot : globes) {
            shot.name += fmt::format("_{}", quality_names[static_cast<int>(quality)]);
            shot.options.quality = quality;
            all.push_back(shot);
        }
    }
    all.push_back({"map", view({-42, -66}, 2, 0), {Detail::cells}});
    all.back().options.style = {
        .kind = ViewKind::map, .projection = Projection::equal_earth, .meridian_deg = 75};
    all.push_back({"sheets", view({0, 0}, std::nullopt, 0), {Detail::blended}});
    all.back().options.look_at.reset();
    all.back().options.style = {.kind = ViewKind::sheets, .unfolding = 1};
    return all;
}

class Reference : public Rendering, public testing::WithParamInterface<Shot> {
protected:
    static Scene scene() {
        static const auto surface = surface_of(open_world(references / "pictured.planet").planet());
        return make_scene(surface, GetParam().options, Quality::fast);
    }
    /// As while moving, which is when the qualities differ most.
    static Picture drawn(const Scene& scene) {
        draw_whole(renderer(), scene);
        return {scene.size, renderer().read_rgb([] {})};
    }
    static Tolerance tolerance() {
        // A driver that cannot multisample draws every edge of a full picture differently.
        GLint samples = 0;
        glGetIntegerv(GL_MAX_SAMPLES, &samples);
        return GetParam().options.quality == Quality::full && samples < 4 ? Tolerance{.mean = 1.7}
                                                                          : Tolerance{};
    }
    static fs::path file() { return references / (GetParam().name + ".png"); }
};

TEST_P(Reference, IsWhatIsDrawn) {
    const Picture actual = drawn(scene());
    if (std::getenv("HEXPLANET_REWRITE_REFERENCES") != nullptr) {
        write_picture(file(), actual);
        GTEST_SKIP() << "rewrote " << file();
    }
    const Picture expected = read_picture(file());
    ASSERT_EQ(actual.size, expected.size);
    const Difference difference = difference_between(actual, expected);
    RecordProperty("mean", fmt::format("{:.2f}", difference.mean));
    RecordProperty("worst", fmt::format("{:.1f}", difference.worst));
    if (!tolerance().allows(difference)) {
        const fs::path actual_file = failures / file().filename();
        const fs::path difference_file = failures / (GetParam().name + "_difference.png");
        fs::create_directories(failures);
        write_picture(actual_file, actual);
        write_picture(difference_file, difference.picture);
        FAIL() << fmt::format("off by {:.2f} levels on average ({} allowed) and by {:.1f} at pixel "
                              "{},{} ({} allowed)\n  reference:  {}\n  drawn:      {}\n  "
                              "difference: {}\nIf the change is meant, run this again with "
                              "HEXPLANET_REWRITE_REFERENCES=1.",
                              difference.mean, tolerance().mean, difference.worst,
                              difference.worst_at.x, difference.worst_at.y, tolerance().worst,
                              file().string(), actual_file.string(), difference_file.string());
    }
}

TEST_P(Reference, ShowsItsLevelsOfDetail) {
    const std::vector<ChosenPatch> chosen = choose_patches(scene());
    for (const Detail detail : GetParam().details) {
        EXPECT_GT(std::ranges::count(chosen, detail, &ChosenPatch::detail), 0);
    }
}

TEST_P(Reference, TellsASunTenDegreesLower) {
    Scene later = scene();
    later.sun.height_deg -= 10;
    EXPECT_FALSE(tolerance().allows(difference_between(drawn(later), read_picture(file()))));
}

INSTANTIATE_TEST_SUITE_P(Pictures, Reference, testing::ValuesIn(shots()),
                         testing::PrintToStringParamName());

} // namespace
} // namespace hexplanet
