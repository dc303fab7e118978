#include "io/places/table_file.hpp"

#include "base/system/read_file.hpp"
#include "io/places/table_header.hpp"
#include "io/text/decoded_text.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

std::string refusal(const std::filesystem::path& file, std::string_view cause) {
    return file == "-" ? fmt::format("cannot read standard input: {}", cause)
                       : fmt::format("cannot read '{}': {}", file.string(), cause);
}

} // namespace

std::string read_table_bytes(const std::filesystem::path& file) {
    try {
        return file == "-" ? read_standard_input(max_point_file_bytes)
                           : read_file(file, max_point_file_bytes);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(
            refusal(file, fmt::format("{}; choose a CSV or GeoJSON file of at most {} MB",
                                      error.what(), max_point_file_bytes >> 20)));
    }
}

void read_table_text(const std::filesystem::path& file, const std::string& encoding,
                     const std::function<void(std::string_view)>& read) {
    std::string bytes = read_table_bytes(file);
    try {
        const DecodedText text(std::move(bytes), encoding);
        read(text.view());
    } catch (const WrongEncoding& error) {
        throw WrongEncoding(refusal(file, error.what()));
    } catch (const UnclearColumns& error) {
        throw UnclearColumns(refusal(file, error.what()), error.candidates);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(refusal(file, error.what()));
    }
}

} // namespace hexplanet
