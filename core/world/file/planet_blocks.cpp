#include "world/file/planet_blocks.hpp"

#include "base/text/json_text.hpp"

#include <fmt/core.h>

namespace hexplanet {

void BlockWriter::write_bytes(std::string_view name, std::span<const std::byte> bytes) {
    const auto name_bytes = static_cast<std::byte>(name.size());
    const std::uint64_t size_bytes = bytes.size();
    envelope_.write({&name_bytes, 1});
    envelope_.write(std::as_bytes(std::span(name)));
    envelope_.write(std::as_bytes(std::span(&size_bytes, 1)));
    while (!bytes.empty()) {
        progress_.report(static_cast<float>(std::min(written_bytes_, expected_bytes_)) /
                         static_cast<float>(expected_bytes_));
        const std::size_t step = std::min(bytes.size(), block_step_bytes);
        envelope_.write(bytes.first(step));
        bytes = bytes.subspan(step);
        written_bytes_ += step;
    }
}

BlockReader::BlockReader(EnvelopeReader& envelope, std::vector<std::string_view> known_names)
    : envelope_(envelope), known_names_(std::move(known_names)) {
    advance();
}

void BlockReader::require_end() const {
    if (name_) {
        throw DamagedPlanet(fmt::format("the block '{}' is out of place", *name_));
    }
}

bool BlockReader::take_mark(std::string_view name) {
    return next_is(name) && text(name, 0).empty();
}

void BlockReader::skip() {
    std::vector<std::byte> bytes;
    for (std::uint64_t left = size_bytes_; left > 0; left -= bytes.size()) {
        bytes.resize(std::min<std::uint64_t>(left, block_step_bytes));
        fill(bytes);
    }
    advance();
}

std::size_t BlockReader::count_values(std::string_view name, std::size_t value_bytes,
                                      std::size_t least, std::size_t most) const {
    if (!next_is(name)) {
        throw DamagedPlanet(fmt::format("the block '{}' is missing", name));
    }
    const std::uint64_t count = size_bytes_ / value_bytes;
    if (size_bytes_ % value_bytes != 0 || count < least || count > most) {
        throw DamagedPlanet(fmt::format("the block '{}' declares {} bytes, where {} {} fit", name,
                                        size_bytes_, least == most ? "exactly" : "at most",
                                        most * value_bytes));
    }
    return count;
}

void BlockReader::fill(std::span<std::byte> bytes) {
    if (envelope_.read(bytes) < bytes.size()) {
        throw DamagedPlanet("it ends inside a block");
    }
}

void BlockReader::advance() {
    std::byte name_bytes{};
    if (envelope_.read({&name_bytes, 1}) == 0) {
        name_.reset();
        return;
    }
    name_.emplace(static_cast<std::size_t>(name_bytes), '\0');
    fill(std::as_writable_bytes(std::span(*name_)));
    fill(std::as_writable_bytes(std::span(&size_bytes_, 1)));
    if (std::ranges::find(known_names_, *name_) == known_names_.end()) {
        throw NewerPlanet("it holds the unknown block " + json_text(*name_));
    }
}

} // namespace hexplanet
