#include "base/system/file_stamp.hpp"

#include <fstream>

namespace hexplanet {

std::optional<FileStamp> stamp_of(const std::filesystem::path& file) {
    std::error_code missing;
    FileStamp stamp{last_write_time(file, missing).time_since_epoch().count(),
                    file_size(file, missing)};
    if (missing) {
        return std::nullopt;
    }
    std::ifstream(file, std::ios::binary)
        .seekg(-std::streamoff{sizeof stamp.ending}, std::ios::end)
        .read(reinterpret_cast<char*>(&stamp.ending), sizeof stamp.ending);
    return stamp;
}

} // namespace hexplanet
