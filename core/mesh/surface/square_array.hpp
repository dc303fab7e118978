#pragma once

#include <hexplanet/grid.hpp>

#include <vector>

namespace hexplanet {

/// A side × side array for each of the grid's ten squares.
template <class T>
class SquareArray {
public:
    explicit SquareArray(int side)
        : side_(side), values_(static_cast<std::size_t>(side) * side * Grid::square_count) {}

    int side() const { return side_; }
    T& at(int square, int i, int j) { return values_[index(square, i, j)]; }
    const T& at(int square, int i, int j) const { return values_[index(square, i, j)]; }

private:
    std::size_t index(int square, int i, int j) const {
        return (static_cast<std::size_t>(square) * side_ + j) * side_ + i;
    }

    int side_;
    std::vector<T> values_;
};

} // namespace hexplanet
