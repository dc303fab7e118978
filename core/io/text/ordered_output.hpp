// Output that is made on all threads and written in order, in memory that does not grow with it.
#pragma once

#include "base/threads/cell_runs.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace hexplanet {

using TextBuffer = fmt::memory_buffer;

/// Calls `prepare` on all threads for each piece from 0 to count − 1, and what it returns on one
/// thread at a time, in order. Reports progress, and so throws Cancelled, between pieces.
void prepare_in_order(std::size_t count, ProgressSlice slice,
                      const std::function<std::function<void()>(std::size_t piece)>& prepare);

/// Throws std::system_error, which write_atomically() explains, if the stream fails.
void write_bytes(std::FILE* stream, std::string_view bytes);

/// Writes the text that `append` gives each number from 0 to count − 1.
void write_each(std::FILE* stream, std::size_t count, ProgressSlice slice,
                const std::function<void(TextBuffer&, std::size_t)>& append);

/// Writes the text that `append` gives each cell, by id, with `separator` between cells.
void write_each_cell(std::FILE* stream, const Grid& grid, std::string_view separator,
                     ProgressSlice slice, const std::function<void(TextBuffer&, Cell)>& append);

} // namespace hexplanet
