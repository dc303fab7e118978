#pragma once

#include <filesystem>

namespace hexplanet {

/// The root folder, for a user who has no home.
std::filesystem::path home_folder();

/// Where the desktop keeps this user's pictures. Failing that their home, or the working folder.
std::filesystem::path pictures_folder();

} // namespace hexplanet
