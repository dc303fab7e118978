#include "base/system/read_file.hpp"

#include "base/system/large_memory.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <vector>

namespace hexplanet {
namespace {

constexpr std::size_t step_bytes = 1 << 16;

void check_size(std::uintmax_t bytes, std::uintmax_t max_bytes) {
    if (bytes > max_bytes) {
        throw std::runtime_error(fmt::format("the file is over {} MB", max_bytes >> 20));
    }
}

std::string read_to_end(std::istream& stream, std::size_t expected_bytes,
                        std::uintmax_t max_bytes) {
    std::string bytes;
    reserve_large(bytes, expected_bytes);
    std::vector<char> step(step_bytes);
    while (stream) {
        const auto count =
            static_cast<std::size_t>(stream.read(step.data(), std::ssize(step)).gcount());
        check_size(bytes.size() + count, max_bytes);
        bytes.append(step.data(), count);
    }
    if (stream.bad() || !stream.eof()) {
        throw std::runtime_error(std::strerror(errno));
    }
    return bytes;
}

} // namespace

std::string read_file(const std::filesystem::path& file, std::uintmax_t max_bytes) {
    std::error_code has_no_size;
    const std::uintmax_t size = std::filesystem::file_size(file, has_no_size);
    const std::uintmax_t expected_bytes = has_no_size ? 0 : size;
    check_size(expected_bytes, max_bytes);
    std::ifstream stream(file, std::ios::binary);
    return read_to_end(stream, expected_bytes, max_bytes);
}

std::string read_standard_input(std::uintmax_t max_bytes) {
    return read_to_end(std::cin, 0, max_bytes);
}

} // namespace hexplanet
