#include "io/text/degrees_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>

namespace hexplanet {
namespace {

using Text = std::string_view;

constexpr Text spaces[] = {" ", "\t", "\u00a0", "\u202f", "\u2009"};
constexpr Text minus_signs[] = {"-", "−", "–"};
constexpr Text plus_signs[] = {"+"};
constexpr Text degree_signs[] = {"°", "º", "˚", ":"};
constexpr Text minute_signs[] = {"'", "′", "’", "´", ":"};
constexpr Text second_signs[] = {"\"", "″", "”", "''", "′′", "’’"};

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Removes any one of the marks from the text's start.
bool take(Text& text, std::span<const Text> marks) {
    const auto mark = std::ranges::find_if(marks, [&](Text m) { return text.starts_with(m); });
    if (mark != marks.end()) {
        text.remove_prefix(mark->size());
    }
    return mark != marks.end();
}

void skip_spaces(Text& text) {
    while (take(text, spaces)) {
    }
}

char take_hemisphere(Text& text) {
    constexpr Text letters = "NSEWnsew";
    const std::size_t index = text.empty() ? Text::npos : letters.find(text.front());
    if (index == Text::npos) {
        return 0;
    }
    text.remove_prefix(1);
    skip_spaces(text);
    return letters[index % 4];
}

/// A number without a sign, whose decimal mark is a point or a comma.
std::optional<double> take_number(Text& text) {
    std::array<char, 64> copy{};
    const Text start = text.substr(0, copy.size());
    char* const limit = std::ranges::replace_copy(start, copy.data(), ',', '.').out;
    double number = 0;
    const auto [end, error] = std::from_chars(copy.data(), limit, number);
    if (error != std::errc{} || !(is_digit(copy[0]) || copy[0] == '.')) {
        return std::nullopt;
    }
    text.remove_prefix(end - copy.data());
    skip_spaces(text);
    return number;
}

struct Sexagesimal {
    double degrees = 0;
    /// Whether only a space parts two of its numbers, as it parts the thousands in 12 045.
    bool is_spaced = false;
};

/// Degrees, then perhaps minutes, then perhaps seconds. Only the last may have a fraction.
std::optional<Sexagesimal> take_degrees(Text& text) {
    constexpr std::span<const Text> unit_signs[] = {degree_signs, minute_signs, second_signs};
    Sexagesimal angle;
    double parts_per_degree = 1;
    for (const std::span<const Text> signs : unit_signs) {
        const std::optional<double> part = take_number(text);
        if (!part || (parts_per_degree > 1 && *part >= 60)) {
            return std::nullopt;
        }
        const bool has_sign = take(text, signs);
        angle.degrees += *part / parts_per_degree;
        parts_per_degree *= 60;
        skip_spaces(text);
        if (text.empty() || !is_digit(text.front()) || *part != std::floor(*part)) {
            break;
        }
        angle.is_spaced |= !has_sign;
    }
    return angle;
}

} // namespace

std::optional<WrittenAngle> read_angle(Text text) {
    // Nearly every field is a plain number.
    double plain = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
    if (error == std::errc{} && end == text.data() + text.size() && std::isfinite(plain)) {
        return WrittenAngle{plain};
    }

    skip_spaces(text);
    char hemisphere = take_hemisphere(text);
    const bool minus = take(text, minus_signs);
    const bool has_sign = minus || take(text, plus_signs);
    const std::optional<Sexagesimal> angle = take_degrees(text);
    if (hemisphere == 0) {
        hemisphere = take_hemisphere(text);
    }
    const bool negative = hemisphere == 0 ? minus : hemisphere == 'S' || hemisphere == 'W';
    if (!angle || !text.empty() || (has_sign && minus != negative) ||
        (angle->is_spaced && hemisphere == 0)) {
        return std::nullopt;
    }
    return WrittenAngle{negative ? -angle->degrees : angle->degrees, hemisphere};
}

bool is_number(Text text) {
    const auto take_signed = [&](Text letters) {
        static_cast<void>(take(text, minus_signs) || take(text, plus_signs));
        const Text run = text.substr(0, text.find_first_not_of(letters));
        text.remove_prefix(run.size());
        return std::ranges::any_of(run, is_digit);
    };
    if (!take_signed("0123456789., ")) {
        return false;
    }
    constexpr Text exponent_signs[] = {"e", "E"};
    return (!take(text, exponent_signs) || take_signed("0123456789")) &&
           (text.empty() || text == "%");
}

Text without_spaces(Text text) {
    // Nearly every field begins and ends with a letter or a digit.
    const auto is_plain = [](unsigned char byte) { return byte > ' ' && byte < 128; };
    if (text.empty() || (is_plain(text.front()) && is_plain(text.back()))) {
        return text;
    }
    skip_spaces(text);
    while (true) {
        const auto* space = std::ranges::find_if(spaces, [&](Text s) { return text.ends_with(s); });
        if (space == std::end(spaces)) {
            return text;
        }
        text.remove_suffix(space->size());
    }
}

} // namespace hexplanet
