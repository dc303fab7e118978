// Runs the real program, through a shell, as a user would.
#pragma once

#include "base/testing/scratch_folder.hpp"
#include "io/maps/png.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

namespace hexplanet {

using nlohmann::json;
using testing::HasSubstr;

class Program : public testing::Test {
protected:
    struct Outcome {
        int status;
        std::string out;
        std::string err;
    };

    Outcome run(const std::string& arguments, const std::string& input = "") const {
        folder.write("in", input);
        const std::string command =
            "cd '" + folder.path().string() +
            "' && env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR '" HEXPLANET_PROGRAM
            "' <in >out 2>err " +
            arguments;
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), folder.read("out"), folder.read("err")};
    }

    json result(const std::string& arguments) const {
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0) << arguments << ": " << outcome.err;
        return json::parse(outcome.out);
    }

    void expect_error(int status, const std::string& arguments, const std::string& cause,
                      const std::string& input = "") const {
        SCOPED_TRACE(arguments);
        const Outcome outcome = run(arguments, input);
        EXPECT_EQ(outcome.status, status);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    }

    /// Black in the left half and white in the right.
    void write_heightmap() const {
        write_png(folder.path() / "map.png", 2, 1,
                  std::vector<std::uint8_t>{0, 0, 0, 255, 255, 255});
    }

    ScratchFolder folder;
};

} // namespace hexplanet
