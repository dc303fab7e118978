#include "io/decoded_text.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace hexplanet {
namespace {

/// Pages that are never written take no memory.
constexpr std::size_t max_growth = 4;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

bool ends_line(char letter) {
    return letter == '\n' || letter == '\r';
}

std::size_t last_line_number(std::string_view text) {
    std::size_t line = 1;
    while (!text.empty()) {
        const std::size_t bytes = first_line_bytes(text);
        line += ends_line(text[bytes - 1]) ? 1 : 0;
        text.remove_prefix(bytes);
    }
    return line;
}

} // namespace

std::size_t first_line_bytes(std::string_view text) {
    const std::size_t end =
        std::ranges::find_if(text, [](char letter) { return ends_line(letter); }) - text.begin();
    return std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

DecodedText::DecodedText(std::string bytes, const std::string& encoding)
    : storage_(std::make_unique_for_overwrite<char[]>(max_growth * bytes.size())) {
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::invalid_argument(fmt::format(
            "'{}' is no encoding; give --encoding a name that 'iconv -l' lists", encoding));
    }
    char* in = bytes.data();
    char* out = storage_.get();
    std::size_t unread = bytes.size();
    std::size_t room = max_growth * bytes.size();
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);

    text_ = {storage_.get(), out};
    if (const std::size_t zero = text_.find('\0'); unread > 0 || zero != std::string_view::npos) {
        throw BadLine(last_line_number(text_.substr(0, zero)),
                      fmt::format("it is not {} text; save the table as CSV in UTF-8, or name its "
                                  "encoding, as in --encoding windows-1252 or --encoding utf-16",
                                  encoding));
    }
    if (text_.starts_with(byte_order_mark)) {
        text_.remove_prefix(byte_order_mark.size());
    }
}

} // namespace hexplanet
