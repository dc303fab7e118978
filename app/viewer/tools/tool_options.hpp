#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace hexplanet {

/// A row of the toolbar. It refers to a variable of its tool, which the toolbar changes.
struct ToolOption {
    /// One of a few names, which are all shown in place of the option's own.
    struct Choice {
        int& position;
        std::span<const std::string_view> names;
    };
    struct WholeNumber {
        int& value;
        int least;
        int most;
        const char* unit = "";
    };
    /// From 1, on a logarithmic scale whose far end means no limit.
    struct Limit {
        std::optional<int>& value;
        int far_end;
        const char* unit = "";
    };
    /// One of the planet's tiles.
    struct TileName {
        std::string& value;
    };

    const char* name;
    const char* meaning;
    std::variant<Choice, WholeNumber, Limit, TileName> control;
};

} // namespace hexplanet
