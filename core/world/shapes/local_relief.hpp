#pragma once

#include "world/erosion/land_map.hpp"
#include "world/shapes/course.hpp"

namespace hexplanet {

/// Land around a course, eroded by itself as a planet's is.
///
/// That part of the planet is magnified, without changing its angles, to half of a globe of its
/// own. So the work follows its area, and its valleys are the same on every grid.
class LocalRelief {
public:
    struct Request {
        const Course& course;
        /// Farther from the course there is only deep sea.
        double reach_rad = 0;
        /// Of the planet's cells.
        double cell_width_rad = 0;
        std::string_view seed;
        float erosion = 1;
        /// The land before erosion, at some places, for cells so wide.
        std::function<LandBatch(const PointBatch&, double cell_width_rad)> draw;
    };

    LocalRelief(const Request& request, Progress& progress);

    /// At places on the planet, in metres.
    PointBatch::Values heights_m(const PointBatch& places) const;

private:
    /// Magnifies the planet around one place, by a stereographic projection there and back.
    struct Lens {
        glm::vec3 centre{};
        float power = 1;
        PointBatch operator()(const PointBatch& places) const;
    };
    static Lens lens_over(const Request& request);
    Land eroded(const Request& request, Progress& progress) const;

    Lens lens_;
    LandMap map_;
};

} // namespace hexplanet
