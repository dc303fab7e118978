#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace hexplanet {

/// Tells whether a planet file has changed, even if its date was kept or turned back.
struct FileStamp {
    std::int64_t written_at_ticks = 0;
    std::uint64_t size_bytes = 0;
    /// The file's last eight bytes, which in a planet file are its checksum.
    std::uint64_t ending = 0;
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Nothing if there is no such file.
std::optional<FileStamp> stamp_of(const std::filesystem::path& file);

/// The file that some work belongs to, and how it was when it was last read or written. Without a
/// stamp, whatever is there now is somebody else's.
struct Origin {
    std::filesystem::path file;
    std::optional<FileStamp> stamp{};

    bool has_changed() const {
        const std::optional<FileStamp> now = stamp_of(file);
        return now && now != stamp;
    }
};

} // namespace hexplanet
