// Seeded random use of the real window. `./dev soak` runs far more of it, under sanitizers.
#include "io/export_formats.hpp"
#include "mesh/views/view_style.hpp"
#include "ui/window_tests/window_driver.hpp"

#include <hexplanet/recipe.hpp>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <span>

namespace hexplanet {
namespace {

/// Takes one random action at a time. It passes over a control that is out of sight.
class Monkey {
public:
    /// Throws if a control of the planet panel has lost its name.
    explicit Monkey(const WindowDriver& driver) : driver_(driver) {
        for (const auto& [tab, names] : settings_) {
            driver_.click(driver_.control("Planet/" + tab));
            for (const std::string& name : names) {
                driver_.control("Planet/" + name);
            }
        }
        for (const std::string name : {"n", "typed n", "view", "preset", "File"}) {
            driver_.control("Planet/" + name);
        }
    }

    void act() {
        const int kind = number(0, 99);
        if (kind < 72) {
            driver_.xdotool(action_in_scene(kind));
        } else if (kind < 77) {
            click_in_toolbar();
        } else if (kind < 83) {
            click("Planet/n", number(0, 60) / 100.); // Further right, N takes long to build.
        } else if (kind < 89) {
            change_a_setting();
        } else if (kind < 96) {
            choose_from_list();
        } else if (kind < 98) {
            const int width = number(1, 960);
            driver_.xdotool(fmt::format("windowsize {0} {1} {2} sleep 0.05 windowsize {0} 960 540",
                                        driver_.window(), width, number(1, 540)));
        } else {
            use_files();
        }
    }

    /// Closes what is open, and scrolls the panel to its top first.
    void type_n(int n) {
        driver_.keys("Escape Escape");
        for (const auto& [name, box] : driver_.controls()) {
            if (name.starts_with("Planet/")) {
                driver_.scroll_up(box.at(), 3);
                break;
            }
        }
        if (click_when_shown("Planet/typed n")) {
            driver_.keys("ctrl+a " + spelt(std::to_string(n)) + "Return");
        }
    }

    int clicked_controls() const { return clicked_controls_; }

private:
    int number(int least, int most) {
        return least + static_cast<int>(random_() % (most - least + 1));
    }
    template <class T = std::string>
    T one_of(const std::vector<std::type_identity_t<T>>& choices) {
        return choices[random_() % choices.size()];
    }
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
    std::string action_in_scene(int kind) {
        if (kind >= 52) {
            return "key " + one_of({"1", "2", "3", "3", "4", "4", "5", "5", "comma", "period",
                                    "Delete", "ctrl+z", "ctrl+z", "ctrl+y", "bracketleft",
                                    "bracketright", "Escape", "Home", "Left"});
        }
        if (kind >= 32 && kind < 44) {
            return drag();
        }
        const std::string move = move_in_scene();
        return kind < 18   ? move
               : kind < 32 ? move + "click --delay 0 " + one_of({"1", "1", "3"})
                           : move + "click --delay 1 --repeat 3 " + one_of({"4", "4", "5"});
    }

    /// Returns whether the control was in sight. One that an action has just called up is awaited.
    bool click(const std::string& name, double share = 0.5, bool is_due = false) {
        std::map<std::string, WindowDriver::Box> boxes;
        eventually(
            [&] {
                boxes = driver_.controls();
                return is_due ? boxes.contains(name) : !boxes.empty();
            },
            std::chrono::seconds(1));
        if (!boxes.contains(name)) {
            return false;
        }
        driver_.click(boxes.at(name).at(share));
        ++clicked_controls_;
        return true;
    }
    void change_a_setting() {
        const auto& [tab, names] = settings_[random_() % settings_.size()];
        const std::string name = one_of(names);
        const double share = number(0, 70) / 100.;
        if (click("Planet/" + tab)) {
            click("Planet/" + name, share, true);
        }
    }
    bool click_when_shown(const std::string& name) { return click(name, 0.5, true); }
    void click_in_toolbar() {
        std::vector<std::string> names; // With few of the tiles, which would crowd out the rest.
        for (const auto& [name, box] : driver_.controls()) {
            if (name.starts_with("Tools/") &&
                (!name.starts_with("Tools/tile ") || name.ends_with('1'))) {
                names.push_back(name);
            }
        }
        const int pick = number(0, 9999);
        const double share = number(0, 100) / 100.;
        if (!names.empty()) {
            click(names[pick % names.size()], share);
        }
    }
    /// A view, or one of the presets that leave every setting in use.
    void choose_from_list() {
        const bool is_view = number(0, 3) > 0;
        const std::string entry(is_view ? view_names()[number(0, 4)]
                                        : preset_names()[number(0, 3)]);
        if (click(is_view ? "Planet/view" : "Planet/preset")) {
            click_when_shown("Planet/" + entry);
        }
    }
    /// Exports, and opens another planet meanwhile. Return and Right answer any question.
    void use_files() {
        type_n(number(40, 90));
        const std::string format(export_formats()[number(1, 6)].description);
        if (click("Planet/File") && click_when_shown("Planet/Export") &&
            click_when_shown("Planet/" + format)) {
            driver_.xdotool("sleep 0.1 key Return Return Return");
        }
        driver_.keys("ctrl+o a Return Right Return F12");
    }

    const WindowDriver& driver_;
    /// By tab.
    std::vector<std::pair<std::string, std::vector<std::string>>> settings_{
        {"Climate", {"Warmth", "Rainfall", "Axial tilt"}},
        {"Grid", {"even", "classic", "any", "sea", "mountain"}},
        {"Picture", {"relief", "exact", "terraces"}},
        {"Land", {"ocean", "continents", "Fragments", "Mountains", "Erosion"}}};
    int clicked_controls_ = 0;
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
    Monkey monkey(driver);
    std::vector<long> resident_mb;
    for (int round = 0; round < rounds; ++round) {
        for (int action = 0; action < actions_per_round; ++action) {
            monkey.act();
        }
        // A planet of another N shows that the window is alive and has caught up. Any continents
        // and pentagons fit at these.
        const int n = 16 + round % 2;
        ASSERT_TRUE(eventually([&] {
            monkey.type_n(n);
            const std::string ending = fmt::format("N = {} ", n);
            return eventually(
                [&] { return (driver.title() + " ").find(ending) != std::string::npos; },
                std::chrono::seconds(1));
        })) << "after round "
            << round;
        resident_mb.push_back(driver.resident_mb());
    }
    EXPECT_EQ(driver.close(), 0);
    EXPECT_GT(monkey.clicked_controls(), 5 * rounds);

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
