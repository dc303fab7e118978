#include "base/text/json_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace hexplanet {

std::string json_text(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string sound_text(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte > 0 && byte < 128; })) {
        return std::string(text);
    }
    std::string without_zeros(text);
    std::ranges::replace(without_zeros, '\0', '\xff');
    return nlohmann::json::parse(json_text(without_zeros));
}

} // namespace hexplanet
