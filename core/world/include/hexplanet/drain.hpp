#pragma once

#include <cstdint>
#include <optional>

namespace hexplanet {

/// Where a cell's water goes, and the river or lake that it holds, in 16 bits.
class Drain {
public:
    static constexpr int max_lakes = 4096;
    static constexpr int max_river = 31;

    /// Drains nowhere and holds nothing, like the sea.
    constexpr Drain() = default;
    static constexpr Drain across(int edge) { return Drain(edge + 1); }
    constexpr Drain with_river(int size) const { return Drain((bits_ & edge_mask) | size << 4); }
    constexpr Drain with_lake(int lake) const {
        return Drain((bits_ & edge_mask) | lake_flag | lake << 4);
    }

    /// The index of the neighbour that it drains into.
    constexpr std::optional<int> edge() const {
        return (bits_ & edge_mask) != 0 ? std::optional((bits_ & edge_mask) - 1) : std::nullopt;
    }
    /// 0 for none, 1 for the smallest river, and one more for each doubling of its flow.
    constexpr int river() const { return is_lake() ? 0 : bits_ >> 4; }
    constexpr bool is_lake() const { return (bits_ & lake_flag) != 0; }
    /// An index into Planet::lake_levels_m, if is_lake().
    constexpr int lake() const { return bits_ >> 4; }

    friend constexpr bool operator==(Drain, Drain) = default;

private:
    static constexpr int edge_mask = 7;
    static constexpr int lake_flag = 8;

    explicit constexpr Drain(int bits) : bits_(static_cast<std::uint16_t>(bits)) {}

    std::uint16_t bits_ = 0;
};

} // namespace hexplanet
