#include "world/read_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <stdexcept>

namespace hexplanet {

std::string read_file(const std::filesystem::path& file, std::uintmax_t max_bytes) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw std::runtime_error(error.message());
    }
    if (size > max_bytes) {
        throw std::runtime_error(fmt::format("the file is over {} MB", max_bytes >> 20));
    }
    std::string bytes(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(bytes.data(), std::ssize(bytes))) {
        throw std::runtime_error(std::strerror(errno));
    }
    return bytes;
}

} // namespace hexplanet
