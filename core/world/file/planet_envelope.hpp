// The outside of a planet file: a signature and a version, a zstd stream, and a checksum of both.
#pragma once

#include <hexplanet/progress.hpp>

#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <stdexcept>
#include <string_view>

namespace hexplanet {

inline constexpr std::uint32_t planet_format_version = 2;

/// Causes, with their remedies, for the caller to put after the file's name.
struct DamagedPlanet : std::runtime_error {
    explicit DamagedPlanet(std::string_view fault);
};
struct NewerPlanet : std::runtime_error {
    explicit NewerPlanet(std::string_view sign);
};

/// Its members throw std::system_error if the file cannot be written.
class EnvelopeWriter {
public:
    /// Threads are quicker, and need more memory.
    enum class Threads : std::uint8_t { all, none };

    explicit EnvelopeWriter(std::FILE* file, Threads threads = Threads::all);
    ~EnvelopeWriter();

    void write(std::span<const std::byte> bytes);
    void finish();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Throws std::runtime_error unless a file that starts so could be a planet.
void require_signature(std::span<const std::byte> start);

/// The file's bytes must outlive it.
class EnvelopeReader {
public:
    /// Checks every byte of the file before any is unpacked. Throws std::runtime_error with the
    /// cause, or Cancelled. Reading reports progress from 0 to `final_share`.
    EnvelopeReader(std::span<const std::byte> file, Progress& progress, float final_share);
    ~EnvelopeReader();

    /// Returns how many bytes it filled, which is all of them until the stream ends.
    std::size_t read(std::span<std::byte> bytes);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace hexplanet
