#include <hexplanet/grid.hpp>

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <string>

namespace hexplanet {
namespace {

/// Without the white space and matching brackets around it.
std::string_view unwrapped(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    while (true) {
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
        text.remove_suffix(text.size() - (text.find_last_not_of(spaces) + 1));
        if (!(text.starts_with('(') && text.ends_with(')')) &&
            !(text.starts_with('[') && text.ends_with(']'))) {
            return text;
        }
        text = text.substr(1, text.size() - 2);
    }
}

bool is_word(std::string_view text, std::string_view lower_case_word) {
    return std::ranges::equal(text, lower_case_word, [](char typed, char letter) {
        return typed == letter || typed == letter - 'a' + 'A';
    });
}

/// Fills `numbers` if the text is exactly that many, separated by commas.
template <class Number, std::size_t count>
bool read_numbers(std::string_view text, std::array<Number, count>& numbers) {
    if (std::ranges::count(text, ',') != count - 1) {
        return false;
    }
    for (Number& number : numbers) {
        const std::size_t comma = text.find(',');
        std::string_view field = unwrapped(text.substr(0, comma));
        text.remove_prefix(comma == std::string_view::npos ? text.size() : comma + 1);
        if (field.starts_with('+') && !field.starts_with("+-")) {
            field.remove_prefix(1);
        }
        const auto [end, error] =
            std::from_chars(field.data(), field.data() + field.size(), number);
        if (error != std::errc{} || end != field.data() + field.size()) {
            return false;
        }
    }
    return true;
}

/// The start of the text, fit for a one-line message.
std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 40);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80) {
        --length; // Do not cut a UTF-8 letter in two.
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' '; }, ' ');
    return length < text.size() ? shown + "..." : shown;
}

} // namespace

Cell Grid::parse_cell(std::string_view text) const {
    const std::string_view bare = unwrapped(text);
    if (is_word(bare, "north")) {
        return north_pole();
    }
    if (is_word(bare, "south")) {
        return south_pole();
    }
    if (std::array<double, 2> degrees{};
        bare.starts_with('@') && read_numbers(unwrapped(bare.substr(1)), degrees)) {
        return cell_at(LatLon{degrees[0], degrees[1]});
    }
    if (std::array<int, 3> rst{}; read_numbers(bare, rst)) {
        return cell(Coords{rst[0], rst[1], rst[2]});
    }
    if (std::array<std::int64_t, 1> id{}; read_numbers(bare, id)) {
        require(Cell{id[0]});
        return Cell{id[0]};
    }
    throw std::invalid_argument("'" + excerpt(text) +
                                "' is not a cell; write r,s,t, an id from 0 to " +
                                std::to_string(size() - 1) + ", north, south or @LAT,LON");
}

} // namespace hexplanet
