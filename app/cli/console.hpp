#pragma once

#include <hexplanet/grid.hpp>

#include <functional>
#include <string_view>

namespace hexplanet {

/// Writes a line to standard output. Both throw std::runtime_error if it cannot be written.
void print_result(std::string_view line);
void flush_results();
/// The same without ending the line, for a result that is too long to hold.
void print_partial_result(std::string_view text);

/// Writes a JSON array a block at a time, since it can be a gigabyte, then the rest of the line.
void print_ids(std::span<const Cell> cells, std::string_view ending = "");

/// Writes one line to standard error, whatever characters the text holds.
void print_message(std::string_view text);

/// Calls `handle` with each line of standard input that is not blank, trimmed. Errors of usage
/// gain the line's number. Results are flushed before each wait, so a program can converse.
void for_each_input_line(const std::function<void(std::string_view)>& handle);

} // namespace hexplanet
