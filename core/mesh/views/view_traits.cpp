#include "mesh/views/view_traits.hpp"

#include "mesh/rigs/orbit_rig.hpp"
#include "mesh/rigs/slide_rig.hpp"
#include "mesh/views/globe_view.hpp"
#include "mesh/views/map_view.hpp"
#include "mesh/views/sheet_view.hpp"

namespace hexplanet {
namespace {

template <class Layout>
std::unique_ptr<View> laid_out_as(const Scene& scene) {
    return std::make_unique<Layout>(scene);
}

const OrbitRig orbit;
const SlideRig slide;
constexpr std::string_view unfolded = "#define UNFOLDED";

// In the order of ViewKind.
constexpr ViewTraits all_views[] = {
    {.name = "globe",
     .make = laid_out_as<GlobeView>,
     .rig = &orbit,
     .has_heights = true,
     .has_far_side = true,
     .has_sky = true,
     .has_props = true},
    {.name = "triangles",
     .make = laid_out_as<GlobeView>,
     .rig = &orbit,
     .has_heights = true,
     .has_far_side = true,
     .has_sky = true},
    {.name = "sheets", .make = laid_out_as<SheetView>, .rig = &slide, .shader_defines = unfolded},
    {.name = "map", .make = laid_out_as<MapView>, .rig = &slide, .shader_defines = unfolded},
    {.name = "constructions", .make = laid_out_as<GlobeView>, .rig = &orbit, .has_far_side = true},
};

} // namespace

const ViewTraits& traits_of(const ViewStyle& style) {
    return all_views[static_cast<std::size_t>(style.kind)];
}

std::span<const std::string_view> view_names() {
    static constexpr auto names = [] {
        std::array<std::string_view, std::size(all_views)> each;
        std::ranges::transform(all_views, each.begin(), &ViewTraits::name);
        return each;
    }();
    return names;
}

std::unique_ptr<View> make_view(const Scene& scene) {
    return traits_of(scene.style).make(scene);
}

const CameraRig& rig_of(const Scene& scene) {
    return *traits_of(scene.style).rig;
}

} // namespace hexplanet
