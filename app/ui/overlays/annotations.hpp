#pragma once

#include "mesh/marks/point_markers.hpp"
#include "mesh/marks/sheet_diagram.hpp"
#include "mesh/views/picking.hpp"

namespace hexplanet {

/// What is written over a scene: the places, the sheets' axes and the cells' coordinates.
class Annotations {
public:
    /// The window writes coordinates in every view; a saved picture only on the sheets.
    enum class Use : std::uint8_t { window, picture };

    static bool has_any_for_picture(const Scene& scene);

    /// Draws behind all panels. It lays them out again only when the scene has changed. Coordinates
    /// make way for the `arrows` of a cell's steps.
    void draw(const Scene& scene, Use use, std::span<const StepArrow> arrows = {});

private:
    void lay_out(const Scene& scene);

    Scene laid_out_;
    std::vector<VisibleCell> labelled_;
    std::shared_ptr<const PointTable> table_;
    std::optional<PointMarkers> points_;
    std::vector<Marker> markers_;
};

} // namespace hexplanet
