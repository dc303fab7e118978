#include "base/system/user_folders.hpp"

#include "base/system/windows/win32.hpp"

#include <shlobj.h>

#include <memory>

namespace hexplanet {
namespace {

std::filesystem::path known_folder(const KNOWNFOLDERID& id, std::filesystem::path otherwise) {
    wchar_t* name = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_DEFAULT, nullptr, &name);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
    return SUCCEEDED(result) ? name : std::move(otherwise);
}

} // namespace

std::filesystem::path home_folder() {
    return known_folder(FOLDERID_Profile, "\\");
}

std::filesystem::path pictures_folder() {
    return known_folder(FOLDERID_Pictures, known_folder(FOLDERID_Profile, "."));
}

} // namespace hexplanet
