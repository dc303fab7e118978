// Every kind of data that cells have, declared once. The hash, the planet file, records, exports,
// colours and legends all walk this list.
#pragma once

#include "base/colour/ramp.hpp"

#include <hexplanet/planet.hpp>

#include <limits>
#include <variant>

namespace hexplanet {

struct Layer {
    /// What its values mean.
    enum class Type : std::uint8_t {
        whole,
        real,
        /// 0 or 1.
        boolean,
        /// An index into `names`.
        name,
        /// 0xRRGGBB.
        colour,
    };
    /// How pictures show water, where a layer says little of it.
    enum class Water : std::uint8_t { plain, dimmed, hidden };

    /// The value of a cell that has none.
    static constexpr double nothing = std::numeric_limits<double>::quiet_NaN();

    /// Of its field in records, its column in tables, its block in files, and for --layer.
    std::string_view name;
    Type type = Type::whole;
    /// Where a planet holds it; otherwise it is worked out from others. Arrays are hashed and
    /// saved, in the order of layers(). Flags are only hashed, since strokes give them again.
    std::variant<std::monostate, CellArray<std::int16_t> Planet::*,
                 CellArray<std::int8_t> Planet::*, CellArray<std::uint8_t> Planet::*,
                 CellArray<std::uint16_t> Planet::*, CellArray<Koppen> Planet::*,
                 CellArray<Cover> Planet::*, CellArray<Drain> Planet::*,
                 CellArray<Colour> Planet::*, std::vector<bool> Planet::*>
        storage{};
    /// Whether a released format lacks the array, which is then empty.
    bool may_be_missing = false;
    double (*value)(const Planet& planet, Cell cell) = nullptr;
    std::vector<std::string> (*names)(const Planet& planet) = nullptr;

    bool is_in_records = true;
    /// Its place among the CSV columns before the neighbours. Without one it comes after them, so
    /// that no earlier column moves.
    std::optional<int> early_column{};

    /// A layer with a title can be shown: on its ramp, or else in a colour for each of its `names`.
    std::string_view title{};
    std::string_view unit{};
    std::span<const ColourStop> ramp{};
    /// For each of its names, in place of the usual ones.
    std::span<const Colour> colours{};
    /// Of its values, in one unit of the ramp.
    double per_unit = 1;
    Water water = Water::plain;
    /// Whether pictures shade its slopes. Not where light and dark would read as its own values.
    bool shades_relief = true;

    friend bool operator==(const Layer& a, const Layer& b) { return &a == &b; }
};

std::span<const Layer> layers();
/// Throws std::invalid_argument if there is none.
const Layer& layer_named(std::string_view wanted);
/// What pictures show by default: tiles, water and rivers together.
const Layer& terrain_layer();
/// Of those with a title.
std::span<const std::string_view> shown_layer_names();

/// Calls `visit(layer, member)` with the pointer to each array or set of flags that a Planet has.
template <class Visit>
void for_each_storage(Visit visit) {
    for (const Layer& layer : layers()) {
        std::visit(
            [&]<class Member>(Member member) {
                if constexpr (std::is_member_pointer_v<Member>) {
                    visit(layer, member);
                }
            },
            layer.storage);
    }
}

/// The same for the arrays alone.
template <class Visit>
void for_each_array(Visit visit) {
    for_each_storage([&]<class Storage>(const Layer& layer, Storage Planet::*member) {
        if constexpr (!std::is_same_v<Storage, std::vector<bool>>) {
            visit(layer, member);
        }
    });
}

/// A cell's area, where 100 is the mean.
double percent_of_mean_area(const Grid& grid, Cell cell);

} // namespace hexplanet
