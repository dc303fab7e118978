#pragma once

#include <hexplanet/grid.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hexplanet {

struct Point {
    LatLon place;
    /// UTF-8; it may be empty.
    std::string label;
};

/// What else a table says about its rows, as UTF-8 text without zero bytes. A blank takes no
/// memory, and any other value three bytes more than its text.
class PointProperties {
public:
    static constexpr std::size_t max_columns = 16384;
    static constexpr std::size_t max_bytes = std::size_t{1} << 31;

    struct Value {
        std::size_t column;
        std::string_view text;
    };

    /// Their names, no two alike.
    std::vector<std::string> columns;

    /// Adds to the last row or starts a later one, with at most one value a column. An empty text
    /// is left out. Throws std::runtime_error past max_bytes.
    void add(std::size_t row, Value value);
    /// In the order of adding, and valid until the next add().
    std::vector<Value> of(std::size_t row) const;

private:
    /// For each value: its column in two bytes, its text and a zero.
    std::string packed_;
    std::vector<std::uint32_t> row_starts_;
};

/// Names for PointProperties::columns: these, with one made up for each that is blank or repeated.
std::vector<std::string> distinct_names(std::span<const std::string> names);

/// Places to mark on a planet, in the order of their file's rows.
struct PointTable {
    static constexpr std::size_t max_points = 10'000'000;

    /// The file's, without its folder.
    std::string name;
    std::vector<Point> points;
    /// Its rows are the indices of `points`.
    PointProperties properties{};
};

} // namespace hexplanet
