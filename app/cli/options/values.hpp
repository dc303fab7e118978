// Readers for the values of options. Each throws std::invalid_argument unless it can use the
// whole text.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace hexplanet {

constexpr std::string_view white_space = " \t\r";
std::string_view trim(std::string_view text);

/// A finite decimal number.
double parse_number(std::string_view text);
int parse_whole_number(std::string_view text);

/// The text on either side of the one separator, which is any of `separators`.
std::array<std::string_view, 2> split_pair(std::string_view text, std::string_view separators);

/// The index of a name, in any case.
std::size_t parse_name(std::string_view text, std::span<const std::string_view> names);

bool equal_ignoring_case(std::string_view a, std::string_view b);

template <class Pair>
Pair parse_pair(std::string_view text) {
    const auto [first, second] = split_pair(text, ",");
    return {parse_number(first), parse_number(second)};
}

/// The names as help shows them: a|b|c.
std::string choices(std::span<const std::string_view> names);

} // namespace hexplanet
