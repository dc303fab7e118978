#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace hexplanet {

class Polyhedron;

/// Each has its ViewTraits.
enum class ViewKind : std::uint8_t { globe, triangles, sheets, map, constructions };
enum class Projection : std::uint8_t { equirectangular, equal_earth };

/// What users call each, indexed by the enum.
std::span<const std::string_view> view_names();
std::span<const std::string_view> projection_names();

/// How the planet is laid out. Each setting belongs to one kind, and the others ignore it.
struct ViewStyle {
    static constexpr double max_unfolding = 2;

    ViewKind kind = ViewKind::globe;
    /// Draws the triangles as a wireframe over the prisms.
    bool wireframe = false;
    /// Of the sheets: 0 is the globe, 1 the icosahedron's net and 2 the five rectangles.
    double unfolding = max_unfolding;
    Projection projection = Projection::equirectangular;
    /// The longitude in the middle of the map.
    double meridian_deg = 0;
    /// What the constructions show in place of the planet.
    std::shared_ptr<const Polyhedron> solid{};

    /// Whether every cell lies in the plane z = 1.
    bool is_flat() const {
        return kind == ViewKind::map || (kind == ViewKind::sheets && unfolding >= 1);
    }
    bool shows_planet() const { return kind != ViewKind::constructions; }
    bool shows_wires() const { return kind == ViewKind::triangles && wireframe; }
    bool shows_bare_triangles() const { return kind == ViewKind::triangles && !wireframe; }

    friend bool operator==(const ViewStyle&, const ViewStyle&) = default;
};

} // namespace hexplanet
