#include "mesh/patches/decals.hpp"

#include "mesh/look/legend.hpp"

namespace hexplanet {
namespace {

/// Draws on one top.
class TopPainter {
public:
    struct Spot {
        glm::dvec3 base;
        glm::dvec2 offset;

        Spot towards(const Spot& other, double share) const {
            return {mix(base, other.base, share), mix(offset, other.offset, share)};
        }
    };
    /// Across a ribbon, seen along it.
    struct Rung {
        Spot right;
        Spot left;
    };

    TopPainter(PatchMesh& mesh, const Prism& prism, PatchVertex style, double cell_width_rad)
        : mesh_(mesh), prism_(prism), style_(style),
          lift_(std::min(0.012 * cell_width_rad, 0.001)) {
        style_.face = Face::decal;
        style_.level_m = static_cast<std::int16_t>(prism.middle.level_m);
        style_.detail = 0;
    }

    /// A band inside an edge, from one colour at the edge to another.
    void band(int edge, double depth, Colour outer, Colour inner) {
        const Spot from = corner(edge);
        const Spot to = corner(edge + 1);
        mesh_.add_quad({vertex(from, outer), vertex(to, outer),
                        vertex(to.towards(middle(), depth), inner),
                        vertex(from.towards(middle(), depth), inner)});
    }

    /// Where a river leaves across an edge.
    Rung exit(int edge, int size) const {
        const double half_share = std::sqrt(3.) * river_half_width(size);
        return {corner(edge).towards(corner(edge + 1), 0.5 - half_share),
                corner(edge).towards(corner(edge + 1), 0.5 + half_share)};
    }
    Rung entry(int edge, int size) const {
        const Rung out = exit(edge, size);
        return {out.left, out.right};
    }
    Rung spring() const { return {middle(), middle()}; }

    /// A ribbon that bends through the middle of the top, or beside it by `meander` of the way to
    /// corner `towards`.
    void river(const Rung& from, const Rung& to, int towards, double meander) {
        constexpr int pieces = 6;
        const Spot bend = middle().towards(corner(towards), meander);
        // Each bank is a quadratic curve, pulled towards the middle as far as the stream's axis.
        const Spot axis =
            from.right.towards(from.left, 0.5).towards(to.right.towards(to.left, 0.5), 0.5);
        const auto bank = [&](const Spot& start, const Spot& end, double share) {
            Spot spot = start.towards(end, share);
            const double pull = 2 * share * (1 - share);
            // The meander's share of the pull starts flat, so that the ribbon meets edges square
            // on.
            const double sway = 2 * pull * pull;
            spot.base += pull * (middle().base - axis.base) + sway * (bend.base - middle().base);
            spot.offset += sway * bend.offset - pull * axis.offset;
            return vertex(spot, river_colour);
        };
        for (int piece = 0; piece < pieces; ++piece) {
            const double near = static_cast<double>(piece) / pieces;
            const double far = static_cast<double>(piece + 1) / pieces;
            mesh_.add_quad({bank(from.right, to.right, near), bank(from.right, to.right, far),
                            bank(from.left, to.left, far), bank(from.left, to.left, near)});
        }
    }

    /// Carries a river down the wall on an edge, if there is one.
    void waterfall(int edge, int size, int foot_m) {
        if (foot_m >= style_.level_m) {
            return;
        }
        const Rung lip = exit(edge, size);
        const auto foot = [&](Spot spot) {
            spot.base += 2 * lift_ * prism_.outward(edge);
            PatchVertex end = vertex(spot, blend(river_colour, shore_colour, 0.6));
            end.level_m = static_cast<std::int16_t>(foot_m);
            return end;
        };
        mesh_.add_quad({vertex(lip.left, river_colour), vertex(lip.right, river_colour),
                        foot(lip.right), foot(lip.left)});
    }

private:
    Spot middle() const { return {prism_.middle.base, {0, 0}}; }
    Spot corner(int k) const {
        return {prism_.corner(k).base, corner_offset(static_cast<float>(k))};
    }

    PatchVertex vertex(const Spot& spot, Colour colour) const {
        PatchVertex vertex = style_;
        vertex.base = spot.base * (1 + lift_);
        vertex.offset = spot.offset;
        vertex.colour = colour;
        return vertex;
    }

    PatchMesh& mesh_;
    const Prism& prism_;
    PatchVertex style_;
    double lift_;
};

void paint_river(TopPainter& painter, const Surface& surface, Cell cell, const Prism& prism) {
    const Planet& planet = surface.planet();
    const Drain drain = planet.drain[cell];
    const int out_edge = drain.edge().value_or(0);
    const TopPainter::Rung out =
        drain.edge() ? painter.exit(out_edge, drain.river()) : painter.spring();
    if (drain.edge()) {
        painter.waterfall(out_edge, drain.river(), surface.level_m(prism.neighbours[out_edge]));
    }
    const int towards = (out_edge + 2) % static_cast<int>(prism.corners.size());
    const double meander =
        (cell_dice(cell) % 2 == 0 ? 1 : -1) * (0.2 + 0.1 * (cell_dice(cell) / 2 % 3));
    bool is_fed = false;
    for (int edge = 0; edge < std::ssize(prism.neighbours); ++edge) {
        const Cell from = prism.neighbours[edge];
        // A lake feeds one ribbon at most, though several of its cells may drain here.
        const int size =
            planet.is_lake(from) && !is_fed ? drain.river() : planet.drain[from].river();
        if (size > 0 && planet.flows_to(from) == cell) {
            painter.river(painter.entry(edge, size), out, towards, meander);
            painter.waterfall(edge, size, surface.level_m(from));
            is_fed = true;
        }
    }
    if (!is_fed) {
        painter.river(painter.spring(), out, towards, meander);
    }
}

} // namespace

void add_decals(PatchMesh& mesh, const Surface& surface, Cell cell, const Prism& prism,
                PatchVertex style) {
    const Planet& planet = surface.planet();
    TopPainter painter(mesh, prism, style, planet.grid.cell_width_rad());
    for (int edge = 0; edge < std::ssize(prism.neighbours); ++edge) {
        const Cell across = prism.neighbours[edge];
        if (style.face == Face::water && !planet.is_water(across)) {
            painter.band(edge, 0.42, blend(style.colour, shore_colour, 0.85), style.colour);
        } else if (planet.region[across] != planet.region[cell]) {
            const Colour colour = kind_colour(planet.region[cell]);
            painter.band(edge, 0.4, blend(style.colour, colour, 0.85),
                         blend(style.colour, colour, 0.15));
        }
    }
    if (planet.drain[cell].river() > 0) {
        paint_river(painter, surface, cell, prism);
    }
}

} // namespace hexplanet
