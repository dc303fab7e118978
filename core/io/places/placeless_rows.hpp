#pragma once

#include <string>
#include <vector>

namespace hexplanet {

/// Counts the rows that have no place, and remembers the first few.
class PlacelessRows {
public:
    /// What is counted and what it lacks: "line" and "coordinates", or "feature" and "point".
    PlacelessRows(const char* unit, const char* lack) : unit_(unit), lack_(lack) {}

    void add(std::size_t number);
    bool empty() const { return count_ == 0; }
    /// As in "lines 4, 9 and 12 have no coordinates".
    std::string text() const;

private:
    const char* unit_;
    const char* lack_;
    std::size_t count_ = 0;
    std::vector<std::size_t> first_numbers_;
};

} // namespace hexplanet
