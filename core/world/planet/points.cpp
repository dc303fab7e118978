#include <hexplanet/points.hpp>

#include <fmt/core.h>

#include <fmt/core.h>
#include <set>

#include <stdexcept>

namespace hexplanet {
namespace {

constexpr std::size_t column_bytes = 2;

} // namespace

void PointProperties::add(std::size_t row, Value value) {
    if (value.text.empty()) {
        return;
    }
    if (packed_.size() + column_bytes + value.text.size() + 1 > max_bytes) {
        throw std::runtime_error(fmt::format(
            "the places' properties take over {} MB; delete some columns", max_bytes >> 20));
    }
    while (row_starts_.size() <= row) {
        row_starts_.push_back(static_cast<std::uint32_t>(packed_.size()));
    }
    packed_ += static_cast<char>(value.column % 256);
    packed_ += static_cast<char>(value.column / 256);
    packed_ += value.text;
    packed_ += '\0';
}

std::vector<PointProperties::Value> PointProperties::of(std::size_t row) const {
    const auto start = [&](std::size_t k) {
        return k < row_starts_.size() ? row_starts_[k] : packed_.size();
    };
    const auto byte = [&](std::size_t at) -> std::size_t {
        return static_cast<unsigned char>(packed_[at]);
    };
    std::vector<Value> values;
    for (std::size_t at = start(row); at < start(row + 1);) {
        values.push_back({byte(at) + 256 * byte(at + 1), &packed_[at + column_bytes]});
        at += column_bytes + values.back().text.size() + 1;
    }
    return values;
}

std::vector<std::string> distinct_names(std::span<const std::string> names) {
    std::vector<std::string> distinct;
    std::set<std::string> taken;
    for (std::string name : names) {
        while (name.empty() || !taken.insert(name).second) {
            const std::string place = fmt::format("column {}", distinct.size() + 1);
            name = name.empty() ? place : fmt::format("{} ({})", name, place);
        }
        distinct.push_back(std::move(name));
    }
    return distinct;
}

} // namespace hexplanet
