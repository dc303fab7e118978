#pragma once

#include "world/tectonics/geology.hpp"

namespace hexplanet {

/// A seed's land and sea floor before any erosion, as a function of position.
class Landforms {
public:
    Landforms(std::string_view seed, const Traits& traits);
    /// For a coast that is given, and that no cape may move. The plates are turned so that their
    /// own continents lie under its land.
    Landforms(std::string_view seed, const Traits& traits, const Land& given);

    /// At unit vectors, which `turn` takes to the globe's axes. It has no detail finer than cells
    /// of that width can show.
    LandBatch sample(const PointBatch& points, const glm::mat3& turn, double cell_width_rad) const;

    /// The same at places on the globe, with another coast: `freeboard` is how far the ground lies
    /// above the sea, and grows by about 1 a radian inland.
    LandBatch sample(const PointBatch& points, const PointBatch::Values& freeboard,
                     double cell_width_rad) const;
    /// The seed's own, at places on the globe.
    PointBatch::Values freeboard(const PointBatch& points, double cell_width_rad) const;

private:
    /// `freeboard` is null for the seed's own.
    LandBatch sample(const PointBatch& points, const glm::mat3& turn,
                     const PointBatch::Values* freeboard, double cell_width_rad) const;
    /// Sets the shore so that the sea covers a share of the globe.
    void place_sea(double ocean);
    Survey survey() const;

    Continents continents_;
    Geology geology_;
    /// From the globe's axes to those of the continents.
    glm::mat3 turn_{1};
};

} // namespace hexplanet
