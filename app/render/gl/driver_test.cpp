// What the renderer asks of the driver, and what it does when that fails.
#include "render/test_renderer.hpp"

#include <glad/gl.h>

#include <utility>

namespace hexplanet {
namespace {

/// Stands in for one of OpenGL's functions while it lives.
template <auto& Function, class = std::remove_reference_t<decltype(Function)>>
class StandIn;

template <auto& Function, class Result, class... Arguments>
class StandIn<Function, Result(GLAD_API_PTR*)(Arguments...)> {
public:
    explicit StandIn(std::function<Result(Arguments...)> action) {
        instead = std::move(action);
        real = std::exchange(Function, call);
    }
    ~StandIn() { Function = real; }
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;

    static inline Result(GLAD_API_PTR* real)(Arguments...) = nullptr;

private:
    static Result GLAD_API_PTR call(Arguments... arguments) { return instead(arguments...); }

    static inline std::function<Result(Arguments...)> instead;
};

struct Driver : Rendering {
    Driver() { scene.quality = Quality::full; }

    void expect_spread_over_frames();

    Scene scene = scene_with_cells_of(rugged_surface(32), {10, 10}, 20);
    Renderer fresh;
};

TEST_F(Driver, IsNotWaitedForAndGivesAtMostFourSamples) {
    int waits = 0;
    int samples = 0;
    const StandIn<glFinish> finish([&] { ++waits; });
    const StandIn<glGetIntegerv> limits([](GLenum name, GLint* value) {
        StandIn<glGetIntegerv>::real(name, value);
        *value = name == GL_MAX_SAMPLES ? 32 : *value;
    });
    const StandIn<glRenderbufferStorageMultisample> storage(
        [&](GLenum target, int count, auto... rest) {
            samples = count;
            StandIn<glRenderbufferStorageMultisample>::real(target, count, rest...);
        });
    fresh.draw(scene, Motion::moving);
    fresh.present({});
    EXPECT_EQ(waits, 0);
    EXPECT_EQ(samples, 4);
}

TEST_F(Driver, WithNoRoomForSamplesStillGivesThePicture) {
    int attempts = 0;
    std::vector<glm::ivec3> picture;
    {
        const StandIn<glRenderbufferStorageMultisample> storage(
            [&](GLenum target, int, auto... rest) {
                ++attempts;
                StandIn<glRenderbufferStorageMultisample>::real(target, 1 << 20, rest...);
            });
        picture_of(scene, fresh);
        picture = picture_of(scene, fresh);
    }
    EXPECT_EQ(attempts, 2); // For the colours and the depths, once.
    EXPECT_NE(picture, picture_of(scene));
    scene.quality = Quality::fast;
    EXPECT_EQ(picture, picture_of(scene));
}

/// Compares the uploads of moving frames with those of a still one, which builds all at once.
void Driver::expect_spread_over_frames() {
    scene.quality = Quality::fast;
    std::vector<GLsizeiptr> frame_bytes;
    const StandIn<glBufferData> upload([&](GLenum target, GLsizeiptr size, auto... rest) {
        frame_bytes.back() += size;
        StandIn<glBufferData>::real(target, size, rest...);
    });
    const StandIn<glTexImage2D> texels([&](GLenum target, int level, int format, int width,
                                           int height, int border, GLenum order, GLenum type,
                                           const void* bytes) {
        frame_bytes.back() += bytes != nullptr ? 4 * width * height : 0;
        StandIn<glTexImage2D>::real(target, level, format, width, height, border, order, type,
                                    bytes);
    });
    for (bool is_complete = false; !is_complete && frame_bytes.size() <= 8;) {
        frame_bytes.push_back(0);
        is_complete = fresh.draw(scene, Motion::moving).is_complete;
        const std::vector<glm::ivec3> pixels = colours(fresh);
        EXPECT_EQ(sky_pixels_inside_globe(scene, [&](std::size_t k) { return pixels[k].g < 20; }),
                  0);
    }
    EXPECT_LE(frame_bytes.size(), 8);
    const GLsizeiptr most_bytes = std::ranges::max(frame_bytes);

    frame_bytes = {0};
    renderer().draw(scene, Motion::still);
    EXPECT_LT(most_bytes, frame_bytes[0] / 2);
    EXPECT_EQ(colours(fresh), picture_of(scene));
}

TEST_F(Driver, GetsManyNewPrismsOverSeveralFramesWithNoHoleMeanwhile) {
    scene = scene_of(rugged_surface(200), {10, 10}, 3);
    scene.prism_px = 0;
    expect_spread_over_frames();
}

TEST_F(Driver, GetsALargePicturesTexturesOverSeveralFrames) {
    scene = scene_of(surface_of(planet_of(Preset::blank, 1500)), {10, 10}, 2.4);
    scene.size = {2400, 1800};
    expect_spread_over_frames();
}

TEST_F(Driver, ThatRunsOutOfMemoryLeavesNothingBrokenBehind) {
    {
        GLenum error = GL_NO_ERROR;
        const StandIn<glBufferData> upload([&](auto...) { error = GL_OUT_OF_MEMORY; });
        const StandIn<glGetError> errors([&] { return std::exchange(error, GL_NO_ERROR); });
        EXPECT_THROW(fresh.draw(scene, Motion::moving), std::runtime_error);
    }
    fresh.present({});
    EXPECT_EQ(picture_of(scene, fresh), picture_of(scene));
}

TEST_F(Driver, ThatReportsAnErrorStillGivesThePicture) {
    glEnable(0);
    EXPECT_THROW(fresh.draw(scene, Motion::moving), std::runtime_error);
    EXPECT_EQ(colours(fresh), picture_of(scene));
}

} // namespace
} // namespace hexplanet
