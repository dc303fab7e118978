#include "base/system/windows/win32.hpp"

namespace hexplanet {

std::optional<std::filesystem::path> win32::path_of(HANDLE file) {
    std::wstring name(GetFinalPathNameByHandleW(file, nullptr, 0, 0) + 1, L'\0');
    const DWORD length =
        GetFinalPathNameByHandleW(file, name.data(), static_cast<DWORD>(name.size()), 0);
    if (length == 0 || length >= name.size()) {
        return std::nullopt;
    }
    name.resize(length);
    // The name comes in its long form, which the C runtime's stat does not take.
    constexpr std::wstring_view on_server = LR"(\\?\UNC\)";
    constexpr std::wstring_view on_drive = LR"(\\?\)";
    return name.starts_with(on_server) ? LR"(\\)" + name.substr(on_server.size())
                                       : name.substr(on_drive.size());
}

} // namespace hexplanet
