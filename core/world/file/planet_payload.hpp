#pragma once

#include "world/file/planet_envelope.hpp"

#include <filesystem>

namespace hexplanet {

/// For tests: a planet file with a good checksum around any bytes, which so reach the parser.
inline void write_payload(const std::filesystem::path& file, std::span<const std::byte> payload) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "wb"),
                                                                 std::fclose);
    EnvelopeWriter envelope(stream.get());
    envelope.write(payload);
    envelope.finish();
}

} // namespace hexplanet
