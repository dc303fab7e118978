#pragma once

#include <string>
#include <string_view>

namespace hexplanet {

/// A JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(std::string_view text);

/// Text that any of our formats can hold: U+FFFD replaces zero bytes, and those that are not UTF-8.
std::string sound_text(std::string_view text);

} // namespace hexplanet
