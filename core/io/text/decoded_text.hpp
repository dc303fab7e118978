#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hexplanet {

/// What is wrong with one line of a text, for the caller to put after the file's name.
struct BadLine : std::runtime_error {
    BadLine(std::size_t line, const std::string& cause)
        : std::runtime_error("line " + std::to_string(line) + ": " + cause) {}
};

/// Bytes that are not text in the encoding that was named; another may read them.
struct WrongEncoding : std::runtime_error {
    using runtime_error::runtime_error;
};

/// The bytes in the text's first line, with its LF, CRLF or CR.
std::size_t first_line_bytes(std::string_view text);

/// Bytes as UTF-8, without a byte order mark.
class DecodedText {
public:
    /// A byte order mark overrules `encoding`. Throws WrongEncoding, BadLine for bytes that belie
    /// their mark, or std::invalid_argument for an encoding that iconv does not know.
    DecodedText(std::string bytes, const std::string& encoding);

    std::string_view view() const { return text_; }

private:
    std::unique_ptr<char[]> storage_;
    std::string_view text_;
};

} // namespace hexplanet
