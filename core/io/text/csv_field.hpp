#pragma once

#include <string>
#include <string_view>

namespace hexplanet {

/// Appends a field, in quotes if it needs them. Text that a spreadsheet would run as a formula
/// gains a leading apostrophe; numbers and coordinates do not.
void append_csv_field(std::string& out, std::string_view field, bool is_coordinate = false);

} // namespace hexplanet
