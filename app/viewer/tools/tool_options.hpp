#pragma once

#include <functional>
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
        int per_row = 6;
    };
    struct WholeNumber {
        int& value;
        int least;
        int most;
        const char* unit = "";
        /// Then it moves in round numbers, and `least` is above 0.
        bool is_logarithmic = false;

        void slide_to(double wanted) const;
        /// Obeys the keys that make a brush smaller or larger. Returns whether this is one.
        bool resize(std::string_view typed) const;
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
    /// A button that bears the option's name. What it throws becomes a message.
    struct Action {
        std::function<void()> act;
        /// Why it cannot be done now.
        std::optional<std::string> objection{};
    };

    const char* name;
    const char* meaning;
    std::variant<Choice, WholeNumber, Limit, TileName, Action> control;
};

} // namespace hexplanet
