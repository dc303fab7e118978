#pragma once

namespace hexplanet {

/// Runs the command that the arguments name. Throws std::invalid_argument or std::out_of_range
/// for wrong usage, and other exceptions for what could not be done.
void run_command_line(int argc, const char* const* argv);

} // namespace hexplanet
