#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hexplanet {

/// How much work a picture is worth. Both show the same things in the same places; `full` smooths
/// every frame's edges, and has finer props and textures.
enum class Quality : std::uint8_t { fast, full };

/// What users call each, indexed by the enum.
inline constexpr std::array<std::string_view, 2> quality_names{"fast", "full"};

} // namespace hexplanet
