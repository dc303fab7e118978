#include "io/text/ordered_output.hpp"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <cerrno>
#include <system_error>

namespace hexplanet {

void prepare_in_order(std::size_t count, ProgressSlice slice,
                      const std::function<std::function<void()>(std::size_t)>& prepare) {
    // Only numbers pass through the pipeline, which leaks what it holds when a stage throws.
    std::vector<std::function<void()>> ring(std::size_t{2} *
                                            tbb::this_task_arena::max_concurrency());
    std::size_t started = 0;
    const auto start = [&](tbb::flow_control& flow) {
        if (started == count) {
            flow.stop();
        }
        return started++;
    };
    const auto work = [&](std::size_t piece) {
        ring[piece % ring.size()] = prepare(piece);
        return piece;
    };
    const auto finish = [&](std::size_t piece) {
        ring[piece % ring.size()]();
        const float share = static_cast<float>(piece + 1) / static_cast<float>(count);
        slice.progress.report(slice.part(0, share).to);
    };
    constexpr auto in_order = tbb::filter_mode::serial_in_order;
    tbb::parallel_pipeline(ring.size(), tbb::make_filter<void, std::size_t>(in_order, start) &
                                            tbb::make_filter<std::size_t, std::size_t>(
                                                tbb::filter_mode::parallel, work) &
                                            tbb::make_filter<std::size_t, void>(in_order, finish));
}

void write_bytes(std::FILE* stream, std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream) != bytes.size()) {
        throw std::system_error(errno, std::generic_category());
    }
}

void write_each(std::FILE* stream, std::size_t count, ProgressSlice slice,
                const std::function<void(TextBuffer&, std::size_t)>& append) {
    constexpr std::size_t per_piece = 2048;
    prepare_in_order((count + per_piece - 1) / per_piece, slice, [&](std::size_t piece) {
        const auto text = std::make_shared<TextBuffer>();
        for (std::size_t k = piece * per_piece; k < std::min((piece + 1) * per_piece, count); ++k) {
            append(*text, k);
        }
        return [stream, text] { write_bytes(stream, {text->data(), text->size()}); };
    });
}

void write_each_cell(std::FILE* stream, const Grid& grid, std::string_view separator,
                     ProgressSlice slice, const std::function<void(TextBuffer&, Cell)>& append) {
    write_each(stream, grid.size(), slice, [&](TextBuffer& text, std::size_t id) {
        if (id > 0) {
            text.append(separator);
        }
        append(text, Cell{id});
    });
}

} // namespace hexplanet
