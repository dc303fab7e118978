// Where no silt fills the hollows, water must stand in them, or rivers would run up their sides.
#pragma once

#include "world/water/lakes.hpp"

#include <functional>

namespace hexplanet {

/// Adds lakes to hollows that the rules of fill_lakes() leave dry.
class Ponds {
public:
    /// What made a hollow. One that was saved before there were ponds gets none.
    enum class Origin : std::uint8_t { nature, edits, earlier_release };
    using OriginOf = std::function<Origin(Hollow, int depth_m)>;

    /// The arguments must outlive this.
    Ponds(const Planet& planet, const OriginOf& origin_of);

    /// Takes note of lakes that the planet has already.
    void cover(std::span<const Lake> lakes);

    /// Gives lakes to the hollows of a network, with the pits that route_water() returned. Returns
    /// true as soon as one has lost its outlet: call it again then, with the flow gathered afresh.
    bool fill(FlowNetwork& network, std::span<const Cell> pits, CellWords& flow,
              ProgressSlice slice);

    std::span<const Lake> lakes() const { return lakes_; }

private:
    enum class Outcome : std::uint8_t { dry, full, closed };

    Outcome fill(FlowNetwork& network, Hollow hollow, CellWords& flow);
    /// Turns the water back from the sill, into a lake with no outlet.
    void close(FlowNetwork& network, Hollow hollow, CellWords& flow, std::size_t most_cells);
    /// The lake on a level floor that is wider than `most_cells`. It covers all of a small one; on
    /// a wide one it is round and has no depth, since it has no shore to stand against.
    Lake pan(FlowNetwork& network, Cell floor, std::size_t most_cells) const;
    void keep(Lake lake);

    const Planet& planet_;
    const OriginOf& origin_of_;
    bool has_rain_;
    /// Of the ground, or of the lake on it.
    Heights surface_m_;
    std::vector<bool> is_lake_;
    CellWords scratch_;
    std::vector<Lake> lakes_;
};

} // namespace hexplanet
