#include "io/text/row_splitter.hpp"

#include "io/text/decoded_text.hpp"

#include <csv.h>

namespace hexplanet {
namespace {

/// A lenient parser would let an unclosed quote swallow the rows after it.
constexpr unsigned char strict = CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL;
constexpr std::size_t buffer_step_bytes = 1 << 16;
constexpr const char* unclosed_quote =
    "a quote is not closed at the end of its field; close it, and double any quote inside";

void destroy(csv_parser* parser) {
    csv_free(parser);
    delete parser;
}

} // namespace

RowSplitter::RowSplitter(std::string_view text, char separator, std::size_t first_line)
    : parser_(new csv_parser, destroy), unread_(text), next_line_(first_line) {
    csv_init(parser_.get(), strict);
    csv_set_delim(parser_.get(), separator);
    csv_set_blk_size(parser_.get(), buffer_step_bytes);
}

bool RowSplitter::next() {
    do {
        if (unread_.empty()) {
            return false;
        }
        split_row();
    } while (letters_.find_first_not_of(" \t") == std::string::npos);

    if (field_ends_.size() > max_fields) {
        throw BadLine(line_, "it has over " + std::to_string(max_fields) +
                                 " fields; put each place on a line of its own");
    }
    fields_.clear();
    std::size_t start = 0;
    for (const std::size_t end : field_ends_) {
        fields_.emplace_back(letters_.data() + start, end - start);
        start = end;
    }
    return true;
}

void RowSplitter::split_row() {
    line_ = next_line_;
    letters_.clear();
    field_ends_.clear();
    row_ended_ = false;
    for (; !row_ended_ && !unread_.empty(); ++next_line_) {
        const std::size_t bytes = first_line_bytes(unread_);
        feed(unread_.substr(0, bytes));
        unread_.remove_prefix(bytes);
    }
    if (!row_ended_ && csv_fini(parser_.get(), end_field, end_row, this) != 0) {
        throw BadLine(line_, unclosed_quote);
    }
}

void RowSplitter::feed(std::string_view bytes) {
    const auto parse = [&](std::size_t count) {
        bytes.remove_prefix(
            csv_parse(parser_.get(), bytes.data(), count, end_field, end_row, this));
    };
    for (parse(bytes.size()); !bytes.empty(); parse(bytes.size())) {
        if (csv_error(parser_.get()) != CSV_EPARSE) {
            throw std::bad_alloc();
        }
        if (parser_->quoted != 0) {
            throw BadLine(line_, unclosed_quote);
        }
        // In a field that did not begin with one, a quote is a letter, as in 48°51'24"N.
        csv_set_opts(parser_.get(), CSV_REPALL_NL);
        parse(1);
        csv_set_opts(parser_.get(), strict);
    }
}

void RowSplitter::end_field(void* letters, std::size_t count, void* splitter) {
    auto& self = *static_cast<RowSplitter*>(splitter);
    if (self.field_ends_.size() <= max_fields) {
        self.letters_.append(static_cast<const char*>(letters), count);
        self.field_ends_.push_back(self.letters_.size());
    }
}

void RowSplitter::end_row(int /*terminator*/, void* splitter) {
    static_cast<RowSplitter*>(splitter)->row_ended_ = true;
}

} // namespace hexplanet
