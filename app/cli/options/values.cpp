#include "cli/options/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace hexplanet {
namespace {

template <class Number>
Number parse(std::string_view text, std::string_view kind) {
    std::string_view digits = trim(text);
    if (digits.starts_with('+') && !digits.starts_with("+-")) {
        digits.remove_prefix(1);
    }
    Number value{};
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc::result_out_of_range) {
        throw std::invalid_argument(fmt::format("'{}' is out of range", text));
    }
    if (error != std::errc() || stop != end || !std::isfinite(value)) {
        throw std::invalid_argument(fmt::format("'{}' is not {}", text, kind));
    }
    return value;
}

} // namespace

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

double parse_number(std::string_view text) {
    return parse<double>(text, "a number");
}

int parse_whole_number(std::string_view text) {
    return parse<int>(text, "a whole number");
}

std::array<std::string_view, 2> split_pair(std::string_view text, std::string_view separators) {
    const std::size_t at = text.find_first_of(separators);
    if (at == std::string_view::npos || at != text.find_last_of(separators)) {
        throw std::invalid_argument(
            fmt::format("'{}' is not two numbers with '{}' between them", text, separators[0]));
    }
    return {text.substr(0, at), text.substr(at + 1)};
}

std::size_t parse_name(std::string_view text, std::span<const std::string_view> names) {
    const auto found = std::ranges::find_if(
        names, [&](std::string_view name) { return equal_ignoring_case(name, text); });
    if (found == names.end()) {
        throw std::invalid_argument(
            fmt::format("'{}' is not one of {}", text, fmt::join(names, ", ")));
    }
    return found - names.begin();
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(
        a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

std::string choices(std::span<const std::string_view> names) {
    return fmt::to_string(fmt::join(names, "|"));
}

} // namespace hexplanet
