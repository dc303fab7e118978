// Seeded random use of the real window. `./dev soak` runs far more of it, under sanitizers.
#include "ui/window_tests/window_driver.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <span>

namespace hexplanet {
namespace {

/// Writes xdotool's commands, one action at a time.
class Monkey {
public:
    explicit Monkey(std::string window) : window_(std::move(window)) {}

    std::string next_action() {
        const int kind = number(0, 99);
        return kind < 18   ? move_in_scene()
               : kind < 32 ? move_in_scene() + "click " + one_of({"1", "1", "3"})
               : kind < 44 ? drag()
               : kind < 52
                   ? move_in_scene() + "click --delay 1 --repeat 3 " + one_of({"4", "4", "5"})
               : kind < 72
                   ? "key " + one_of({"1", "2", "3", "3", "4", "4", "ctrl+z", "ctrl+z", "ctrl+y",
                                      "bracketleft", "bracketright", "Escape", "Home", "Left"})
               : kind < 77 ? click(number(330, 630), number(55, 95))
               : kind < 83 ? click(number(105, 171), 103)
               : kind < 89 ? click(number(110, 180), one_of<int>({133, 193, 223, 253, 393, 423}))
               : kind < 96 ? choose_from_list()
               : kind < 98 ? fmt::format("windowsize {0} {1} {2} sleep 0.05 windowsize {0} 960 540",
                                         window_, number(1, 960), number(1, 540))
                           : use_files();
    }

    /// Closes what is open, and scrolls the panel to its top first.
    static std::string type_n(int n) {
        return fmt::format("key Escape Escape mousemove 50 103 click --delay 1 --repeat 3 4 sleep "
                           "0.1 {}key ctrl+a {}Return ",
                           click(235, 103), spelt(std::to_string(n)));
    }

private:
    int number(int least, int most) {
        return least + static_cast<int>(random_() % (most - least + 1));
    }
    template <class T = std::string>
    T one_of(const std::vector<std::type_identity_t<T>>& choices) {
        return choices[random_() % choices.size()];
    }
    static std::string click(int x, int y) { return fmt::format("mousemove {} {} click 1 ", x, y); }
    static std::string spelt(const std::string& word) {
        std::string keys;
        for (const char letter : word) {
            keys += {letter, ' '};
        }
        return keys;
    }

    std::string move_in_scene() {
        const int x = number(290, 950);
        return fmt::format("mousemove {} {} ", x, number(60, 530));
    }
    std::string drag() {
        const std::string button = one_of({"1", "1", "3"});
        std::string actions = move_in_scene() + "mousedown " + button + " ";
        for (int step = 0; step < 3; ++step) {
            actions += "sleep 0.01 " + move_in_scene();
        }
        return actions + "mouseup " + button;
    }
    /// A view, or one of the presets that leave the panel as it is.
    std::string choose_from_list() {
        const bool is_view = number(0, 3) > 0;
        const int y = is_view ? 360 : 73;
        return click(170, y) + "sleep 0.1 " + click(170, y + 33 + 22 * number(0, is_view ? 4 : 3));
    }
    /// Exports, and opens another planet meanwhile. Return and Right answer any question.
    std::string use_files() {
        return type_n(number(40, 90)) + click(196, 37) + "sleep 0.1 " + click(215, 218) +
               "sleep 0.1 " + click(450, 218 + 22 * number(0, 5)) +
               "sleep 0.1 key Return Return Return " + "key ctrl+o a Return Right Return F12";
    }

    std::string window_;
    std::mt19937 random_{7};
};

TEST(Soak, SurvivesRandomUse) {
    constexpr int actions_per_round = 50;
    const char* asked = std::getenv("HEXPLANET_SOAK_ACTIONS");
    const int rounds = (asked != nullptr ? std::stoi(asked) : 250) / actions_per_round;
    WindowDriver driver;
    driver.run("'" HEXPLANET_PROGRAM "' paint @0,0 --radius 3 --block -n 21 -o a.planet");
    std::ofstream(driver.home() / "places.csv") << "lat,lon,name\n1,2,Here\n-50,170,There\n";
    driver.start("--points places.csv");
    Monkey monkey(driver.window());
    std::vector<long> resident_mb;
    for (int round = 0; round < rounds; ++round) {
        for (int action = 0; action < actions_per_round; ++action) {
            driver.xdotool(monkey.next_action());
        }
        // A planet of another N shows that the window is alive and has caught up.
        const int n = 9 + round % 2;
        ASSERT_TRUE(eventually([&] {
            driver.xdotool(Monkey::type_n(n) + "sleep 0.4");
            return (driver.title() + " ").find(fmt::format("N = {} ", n)) != std::string::npos;
        })) << "after round "
            << round;
        resident_mb.push_back(driver.resident_mb());
    }
    EXPECT_EQ(driver.close(), 0);

    // Only in a long run have the caches filled by the second quarter.
    if (rounds < 40) {
        return;
    }
    const auto least_in = [&](int quarter) {
        return std::ranges::min(std::span(resident_mb).subspan(quarter * rounds / 4, rounds / 4));
    };
    fmt::print("least resident MB in each quarter: {} {} {} {}\n", least_in(0), least_in(1),
               least_in(2), least_in(3));
    EXPECT_LT(least_in(3), least_in(1) * 5 / 4 + 50);
}

} // namespace
} // namespace hexplanet
