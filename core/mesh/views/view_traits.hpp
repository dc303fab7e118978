#pragma once

#include "mesh/views/view_style.hpp"

namespace hexplanet {

class CameraRig;
class View;
struct Scene;

/// What a kind of view is made of, and what it shows. Each is declared once, in view_traits.cpp.
struct ViewTraits {
    /// For --view.
    std::string_view name;
    std::unique_ptr<View> (*make)(const Scene& scene) = nullptr;
    const CameraRig* rig = nullptr;
    /// Put before every shader, to choose the twin of its View::place() in shaders/view.glsl.
    std::string_view shader_defines{};

    /// Cells stand at their levels, so close ones are drawn whole and may hide others.
    bool has_heights = false;
    /// No camera sees every place at once.
    bool has_far_side = false;
    /// Stars and an atmosphere.
    bool has_sky = false;
    bool has_props = false;
};

const ViewTraits& traits_of(const ViewStyle& style);

} // namespace hexplanet
