#include "cli/console.hpp"

#include "cli/options/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <iostream>
#include <optional>
#include <stdexcept>

namespace hexplanet {
namespace {

constexpr std::size_t max_line_bytes = 1000;
using LineBuffer = std::array<char, max_line_bytes + 1>;

void check_output() {
    if (!std::cout) {
        throw std::runtime_error(fmt::format(
            "cannot write to standard output: {}; send it elsewhere", std::strerror(errno)));
    }
}

/// Nothing at the end of the input.
std::optional<std::string_view> read_line(LineBuffer& buffer) {
    if (std::cin.rdbuf()->in_avail() <= 0) {
        flush_results();
    }
    std::cin.getline(buffer.data(), std::ssize(buffer));
    if (std::cin.bad()) {
        throw std::runtime_error(fmt::format("cannot read standard input: {}; give it a text file",
                                             std::strerror(errno)));
    }
    if (std::cin.gcount() == 0) {
        return std::nullopt;
    }
    if (std::cin.fail()) {
        throw std::invalid_argument(fmt::format(
            "it is longer than {} bytes; put each item on a line of its own", max_line_bytes));
    }
    std::string_view line(buffer.data(), std::cin.gcount() - (std::cin.eof() ? 0 : 1));
    if (line.find('\0') != std::string_view::npos) {
        throw std::invalid_argument("it is UTF-16 or binary; save the input as UTF-8");
    }
    constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
    if (line.starts_with(byte_order_mark)) {
        line.remove_prefix(byte_order_mark.size());
    }
    return trim(line);
}

} // namespace

void print_result(std::string_view line) {
    std::cout << line << '\n';
    check_output();
}

void print_partial_result(std::string_view text) {
    std::cout << text;
    check_output();
}

void print_ids(std::span<const Cell> cells, std::string_view ending) {
    constexpr std::ptrdiff_t room_for_one = sizeof(",4294967295]");
    std::array<char, 1 << 16> block{'['};
    char* const limit = block.data() + block.size();
    char* end = block.data() + 1;
    for (std::size_t k = 0; k < cells.size(); ++k) {
        if (limit - end < room_for_one) {
            print_partial_result({block.data(), end});
            end = block.data();
        }
        if (k > 0) {
            *end++ = ',';
        }
        end = std::to_chars(end, limit, cells[k].id).ptr;
    }
    *end++ = ']';
    print_partial_result({block.data(), end});
    print_result(ending);
}

void flush_results() {
    std::cout.flush();
    check_output();
}

void print_message(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char letter) { return letter < ' '; }, ' ');
    std::cerr << "hexplanet: " + line + '\n';
}

void for_each_input_line(const std::function<void(std::string_view)>& handle) {
    if (std::cin.eof()) {
        throw std::invalid_argument("standard input has been read already; give - only once");
    }
    LineBuffer buffer;
    std::size_t number = 1;
    try {
        for (; const auto line = read_line(buffer); ++number) {
            if (!line->empty()) {
                handle(*line);
            }
        }
    } catch (const std::logic_error& error) {
        throw std::invalid_argument(fmt::format("line {}: {}", number, error.what()));
    }
}

} // namespace hexplanet
