#pragma once

#include <hexplanet/drain.hpp>

#include <map>
#include <vector>

namespace hexplanet {

/// Numbers lakes by their level, which is all that a number tells.
class LakeLevels {
public:
    explicit LakeLevels(std::vector<std::int16_t> generated_m) : levels_m_(std::move(generated_m)) {
        for (int lake = 0; lake < std::ssize(levels_m_); ++lake) {
            numbers_.emplace(levels_m_[lake], lake);
        }
    }

    const std::vector<std::int16_t>& all_m() const { return levels_m_; }

    /// Nothing if the level is new and every number is taken.
    std::optional<int> number(std::int16_t level_m) {
        if (const auto known = numbers_.find(level_m); known != numbers_.end()) {
            return known->second;
        }
        if (levels_m_.size() == Drain::max_lakes) {
            return std::nullopt;
        }
        levels_m_.push_back(level_m);
        return numbers_[level_m] = static_cast<int>(levels_m_.size()) - 1;
    }

    /// The same, but a lake that must exist takes the next level down, or else the lowest.
    int nearest_number(std::int16_t level_m) {
        number(level_m);
        const auto above = numbers_.upper_bound(level_m);
        return (above == numbers_.begin() ? above : std::prev(above))->second;
    }

private:
    std::vector<std::int16_t> levels_m_;
    std::map<std::int16_t, int> numbers_;
};

} // namespace hexplanet
