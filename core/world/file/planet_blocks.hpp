// The inside of a planet file: named blocks of bytes, one after another.
#pragma once

#include "base/system/large_memory.hpp"
#include "world/file/planet_envelope.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace hexplanet {

/// How much is handled between looks at a Progress.
inline constexpr std::size_t block_step_bytes = 1 << 20;

class BlockWriter {
public:
    /// Progress is the share of `expected_bytes` written so far.
    BlockWriter(EnvelopeWriter& envelope, Progress& progress, std::size_t expected_bytes)
        : envelope_(envelope), progress_(progress), expected_bytes_(expected_bytes) {}

    /// `values` is a string, or a vector of numbers.
    template <class Values>
    void write(std::string_view name, const Values& values) {
        write_bytes(name, std::as_bytes(std::span(values)));
    }

    void write_mark(std::string_view name) { write_bytes(name, {}); }

private:
    void write_bytes(std::string_view name, std::span<const std::byte> bytes);

    EnvelopeWriter& envelope_;
    Progress& progress_;
    std::size_t expected_bytes_;
    std::size_t written_bytes_ = 0;
};

/// Reads blocks in the order that they were written, and throws DamagedPlanet or NewerPlanet.
class BlockReader {
public:
    /// A name outside `known_names` means a newer file.
    BlockReader(EnvelopeReader& envelope, std::vector<std::string_view> known_names);

    bool next_is(std::string_view name) const { return name_ == name; }
    bool is_at_end() const { return !name_; }
    void require_end() const;
    /// Passes the next block if it has this name, which says all: it must be empty.
    bool take_mark(std::string_view name);
    /// Passes the next block, whatever it is.
    void skip();

    /// The next block, which must have this name and from `least` to `most` values.
    template <class Values>
    Values read(std::string_view name, std::size_t least, std::size_t most) {
        constexpr std::size_t value_bytes = sizeof(typename Values::value_type);
        const std::size_t count = count_values(name, value_bytes, least, most);
        Values values;
        // Beyond the least, a size that is only declared takes no memory until its bytes arrive.
        reserve_large(values, least);
        while (values.size() < count) {
            const std::size_t done = values.size();
            values.resize(std::min(count, done + block_step_bytes / value_bytes));
            fill(std::as_writable_bytes(std::span(values).subspan(done)));
        }
        advance();
        return values;
    }

    std::string text(std::string_view name, std::size_t most_bytes) {
        return read<std::string>(name, 0, most_bytes);
    }
    template <class T>
    std::vector<T> exactly(std::string_view name, std::size_t count) {
        return read<std::vector<T>>(name, count, count);
    }
    template <class T>
    std::vector<T> at_most(std::string_view name, std::size_t count) {
        return read<std::vector<T>>(name, 0, count);
    }

private:
    std::size_t count_values(std::string_view name, std::size_t value_bytes, std::size_t least,
                             std::size_t most) const;
    void fill(std::span<std::byte> bytes);
    void advance();

    EnvelopeReader& envelope_;
    std::vector<std::string_view> known_names_;
    /// Of the next block; nothing at the end.
    std::optional<std::string> name_;
    std::uint64_t size_bytes_ = 0;
};

} // namespace hexplanet
