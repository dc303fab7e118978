#pragma once

#include "base/system/streams.hpp"
#include "world/file/planet_envelope.hpp"

#include <filesystem>

namespace hexplanet {

/// For tests: a planet file with a good checksum around any bytes, which so reach the parser.
inline void write_payload(const std::filesystem::path& file, std::span<const std::byte> payload) {
    const Stream stream = open_stream(file, StreamUse::write);
    EnvelopeWriter envelope(stream.get());
    envelope.write(payload);
    envelope.finish();
}

} // namespace hexplanet
