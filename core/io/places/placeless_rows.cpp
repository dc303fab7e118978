#include "io/places/placeless_rows.hpp"

#include <fmt/format.h>

#include <span>

namespace hexplanet {

void PlacelessRows::add(std::size_t number) {
    constexpr std::size_t most_listed = 10;
    if (++count_ <= most_listed) {
        first_numbers_.push_back(number);
    }
}

std::string PlacelessRows::text() const {
    if (count_ == 1) {
        return fmt::format("{} {} has no {}", unit_, first_numbers_[0], lack_);
    }
    const std::size_t more = count_ - first_numbers_.size();
    const auto leading =
        std::span(first_numbers_).first(first_numbers_.size() - (more > 0 ? 0 : 1));
    return fmt::format(
        "{}s {} and {} have no {}", unit_, fmt::join(leading, ", "),
        more > 0 ? fmt::format("{} more", more) : fmt::to_string(first_numbers_.back()), lack_);
}

} // namespace hexplanet
