#pragma once

#include "ui/window_tests/test_process.hpp"

#include <glm/vec2.hpp>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <optional>
#include <thread>
#include <vector>

#include <arpa/inet.h>

namespace hexplanet {

/// Waits until a condition holds. By default it gives up only after a time that no loaded machine
/// needs.
inline bool eventually(const std::function<bool()>& condition,
                       std::chrono::seconds patience = std::chrono::seconds(60)) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

/// Runs the real program, filling the screen of an Xvfb of its own, with an empty home folder.
/// It acts and observes only as a user can: pointer, keys, title, clipboard and pixels. Only where
/// a control is does it learn from the program, by a name such as "Planet/seed".
class WindowDriver {
public:
    static constexpr glm::ivec2 size{960, 540};
    static constexpr glm::ivec2 middle{480, 270};

    WindowDriver() {
        std::string pattern = std::filesystem::temp_directory_path() / "hexplanet-XXXXXX";
        home_ = mkdtemp(pattern.data());
        server_.emplace("Xvfb -displayfd 1 -nolisten tcp -noreset -dpi 96 -screen 0 " +
                        size_text() + "x24 -fbdir '" + pattern + "' >'" + pattern +
                        "/display' 2>/dev/null");
        require(eventually([&] { return !!(std::ifstream(home_ / "display") >> display_); }),
                "Xvfb did not start");
    }

    ~WindowDriver() {
        program_.reset();
        server_.reset();
        std::error_code ignored;
        remove_all(home_, ignored);
    }

    /// Starts the program, and waits for its first frame.
    void start(const std::string& arguments, const std::string& variables = "") {
        remove(home_ / "controls");
        program_.emplace(environment() + "HEXPLANET_CONTROLS=controls " + variables +
                         " '" HEXPLANET_PROGRAM "' --size " + size_text() + " " + arguments);
        require(eventually([&] { return exists(home_ / "controls"); }), "nothing was drawn");
        require(eventually([&] {
                    window_ = run("xdotool search --onlyvisible --name '^hexplanet - '");
                    return !window_.empty();
                }),
                "the window did not open");
        xdotool("windowfocus --sync " + window_);
    }
    /// Closes the program, and returns 0 if it ended cleanly.
    int close(int signal = SIGTERM) { return program_ ? program_->end(signal) : -1; }

    void send(int signal) const { kill(program_->id(), signal); }

    long resident_mb() const {
        long pages = 0;
        std::ifstream("/proc/" + std::to_string(program_->id()) + "/statm") >> pages >> pages;
        return pages * getpagesize() >> 20;
    }

    const std::filesystem::path& home() const { return home_; }
    const std::string& window() const { return window_; }
    /// Runs a command on this display.
    std::string run(const std::string& command) const { return output_of(environment() + command); }
    void xdotool(const std::string& actions) const { run("xdotool " + actions); }

    /// The rectangle of a control on the screen.
    struct Box {
        glm::ivec2 least;
        glm::ivec2 most;

        /// Half way down, and this share of the way from left to right.
        glm::ivec2 at(double share = 0.5) const {
            return {least.x + static_cast<int>(share * (most.x - 1 - least.x)),
                    (least.y + most.y) / 2};
        }
    };
    /// Those in sight in the latest frame, which may not yet show the latest actions.
    std::map<std::string, Box> controls() const {
        std::map<std::string, Box> boxes;
        std::ifstream file(home_ / "controls");
        Box box{};
        for (std::string name;
             std::getline(file >> box.least.x >> box.least.y >> box.most.x >> box.most.y >> std::ws,
                          name);) {
            boxes[name] = box;
        }
        return boxes;
    }
    /// Waits for a control to come into sight, and returns its middle.
    glm::ivec2 control(const std::string& name) const {
        std::map<std::string, Box> boxes;
        require(eventually([&] { return (boxes = controls()).contains(name); }),
                "no control is named " + name);
        return boxes.at(name).at();
    }

    void move(glm::ivec2 to) const { xdotool(moving(to)); }
    void click(glm::ivec2 at) const { xdotool(moving(at) + " click --delay 0 1"); }
    /// In a single step, so that the globe does not coast.
    void drag(glm::ivec2 from, glm::ivec2 to, const std::string& button = "1") const {
        xdotool(moving(from) + " mousedown " + button + " sleep 0.3 " + moving(to) +
                " sleep 0.3 mouseup " + button);
    }
    void scroll_up(glm::ivec2 at, int steps) const {
        xdotool(moving(at) + " click --delay 10 --repeat " + std::to_string(steps) + " 4");
    }
    void keys(const std::string& names) const { xdotool("key " + names); }
    void type(const std::string& text) const { xdotool("type -- '" + text + "'"); }

    std::string title() const { return run("xdotool getwindowname " + window_); }

    /// Presses the keys and returns what they put on the clipboard, or nothing if they never do.
    std::string copy(const std::string& shortcut = "ctrl+c") const {
        const std::string paste = "xclip -o -selection clipboard 2>/dev/null";
        std::ofstream(home_ / "stale") << "stale";
        const TestProcess owner(environment() +
                                "xclip -quiet -selection clipboard stale >/dev/null 2>&1");
        require(eventually([&] { return run(paste) == "stale"; }), "xclip did not start");
        keys(shortcut);
        std::string text;
        return eventually([&] { return !(text = run(paste)).empty() && text != "stale"; }) ? text
                                                                                           : "";
    }

    /// The colours, as 0xRRGGBB, of a rectangle of the screen.
    std::vector<std::uint32_t> pixels(glm::ivec2 corner, glm::ivec2 extent = {1, 1}) const {
        std::vector<std::uint32_t> colours(extent.x * extent.y);
        for (int y = 0; y < extent.y; ++y) {
            screen_at(corner + glm::ivec2(0, y))
                .read(reinterpret_cast<char*>(&colours[y * extent.x]), 4 * extent.x);
        }
        for (std::uint32_t& colour : colours) {
            colour &= 0xFFFFFF;
        }
        return colours;
    }

    /// Waits until the program stops drawing: a speck put on the screen then stays there.
    bool comes_to_rest() const {
        constexpr glm::ivec2 corner{0, size.y / 2};
        constexpr std::uint32_t speck = 0xFF00FF;
        return eventually([&] {
            screen_at(corner).write(reinterpret_cast<const char*>(&speck), sizeof speck);
            for (int look = 0; look < 35 && pixels(corner)[0] == speck; ++look) {
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
            return pixels(corner)[0] == speck;
        });
    }

private:
    static void require(bool holds, const std::string& failure) {
        if (!holds) {
            throw std::runtime_error(failure);
        }
    }
    static std::string size_text() { return std::to_string(size.x) + "x" + std::to_string(size.y); }
    static std::string moving(glm::ivec2 to) {
        return "mousemove " + std::to_string(to.x) + " " + std::to_string(to.y);
    }
    std::string environment() const {
        return "env -C '" + home_.string() +
               "' -u WAYLAND_DISPLAY -u GDK_SCALE -u XDG_DATA_HOME -u XDG_CONFIG_HOME HOME='" +
               home_.string() + "' SDL_VIDEODRIVER=x11 LC_ALL=C.UTF-8 DISPLAY=:" + display_ + " ";
    }

    /// Xvfb keeps its screen in a file: a header, a colour table, then rows of 32-bit pixels.
    std::fstream screen_at(glm::ivec2 pixel) const {
        std::fstream file(home_ / "Xvfb_screen0", std::ios::in | std::ios::out | std::ios::binary);
        std::uint32_t header[20] = {};
        file.read(reinterpret_cast<char*>(header), sizeof header);
        const std::uint32_t start = ntohl(header[0]) + 12 * ntohl(header[19]);
        file.seekg(start + pixel.y * ntohl(header[12]) + 4 * pixel.x);
        return file;
    }

    std::filesystem::path home_;
    std::string display_;
    std::string window_;
    std::optional<TestProcess> server_;
    std::optional<TestProcess> program_;
};

} // namespace hexplanet
