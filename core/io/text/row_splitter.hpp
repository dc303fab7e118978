#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace hexplanet {

using Fields = std::span<const std::string_view>;

/// Splits delimited text into rows with libcsv, and knows the line on which each begins.
class RowSplitter {
public:
    static constexpr std::size_t max_fields = 16384;

    /// The text must outlive the splitter.
    RowSplitter(std::string_view text, char separator, std::size_t first_line);

    /// Moves to the next row that is not blank; false at the end. Throws BadLine.
    bool next();
    /// Without their quotes or the spaces outside them. Valid until next().
    Fields fields() const { return fields_; }
    std::size_t line() const { return line_; }
    std::size_t unread_bytes() const { return unread_.size(); }

private:
    void split_row();
    void feed(std::string_view bytes);
    static void end_field(void* letters, std::size_t count, void* splitter);
    static void end_row(int terminator, void* splitter);

    std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
    std::string_view unread_;
    std::size_t next_line_;
    std::size_t line_ = 0;
    bool row_ended_ = false;
    std::string letters_;
    std::vector<std::size_t> field_ends_;
    std::vector<std::string_view> fields_;
};

} // namespace hexplanet
