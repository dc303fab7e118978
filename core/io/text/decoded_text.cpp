#include "io/text/decoded_text.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cstdint>

namespace hexplanet {
namespace {

/// Pages that are never written take no memory.
constexpr std::size_t max_growth = 4;

struct ByteOrderMark {
    std::string_view bytes;
    const char* encoding;
};
constexpr ByteOrderMark byte_order_marks[] = {{"\xef\xbb\xbf", "UTF-8"},
                                              {{"\xff\xfe\0\0", 4}, "UTF-32LE"},
                                              {{"\0\0\xfe\xff", 4}, "UTF-32BE"},
                                              {"\xff\xfe", "UTF-16LE"},
                                              {"\xfe\xff", "UTF-16BE"}};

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

/// How far iconv's output runs before a zero or a number past U+10FFFF, which it lets through.
std::size_t unicode_bytes(std::string_view text) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (byte(at) == 0 || (byte(at) >= 0xf4 && (byte(at) > 0xf4 || byte(at + 1) >= 0x90))) {
            return at;
        }
    }
    return text.size();
}

} // namespace

std::size_t first_line_bytes(std::string_view text) {
    const std::size_t end =
        std::ranges::find_if(text, [](char letter) { return ends_line(letter); }) - text.begin();
    return std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
}

DecodedText::DecodedText(std::string bytes, const std::string& encoding)
    : storage_(std::make_unique_for_overwrite<char[]>(max_growth * bytes.size())) {
    const auto* mark = std::ranges::find_if(
        byte_order_marks, [&](const ByteOrderMark& one) { return bytes.starts_with(one.bytes); });
    const bool is_marked = mark != std::end(byte_order_marks);
    iconv_t converter = iconv_open("UTF-8", is_marked ? mark->encoding : encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::invalid_argument(fmt::format(
            "'{}' is no encoding; give --encoding a name that 'iconv -l' lists", encoding));
    }
    char* in = bytes.data();
    char* out = storage_.get();
    std::size_t unread = bytes.size();
    std::size_t room = max_growth * bytes.size();
    iconv(converter, &in, &unread, &out, &room);
    // Some encodings hold a letter back, in case an accent follows.
    iconv(converter, nullptr, nullptr, &out, &room);
    iconv_close(converter);

    text_ = {storage_.get(), out};
    if (const std::size_t end = unicode_bytes(text_); unread > 0 || end < text_.size()) {
        const std::size_t line = last_line_number(text_.substr(0, end));
        if (is_marked) {
            throw BadLine(line, fmt::format("it is not {} text, though the file begins as such; "
                                            "save the table again, as CSV in UTF-8",
                                            mark->encoding));
        }
        const bool has_zero = end < text_.size() && text_[end] == '\0';
        throw WrongEncoding(
            fmt::format("line {}: it is not {} text{}; save the table as CSV in UTF-8, or name its "
                        "encoding, as in --encoding windows-1252 or --encoding utf-16",
                        line, encoding, has_zero ? ", as it holds a zero byte" : ""));
    }
    while (text_.starts_with(byte_order_marks[0].bytes)) {
        text_.remove_prefix(byte_order_marks[0].bytes.size());
    }
}

} // namespace hexplanet
