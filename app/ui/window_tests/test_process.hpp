#pragma once

#include <csignal>
#include <cstdio>
#include <stdexcept>
#include <string>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace hexplanet {

/// What a shell command prints, without its last newline.
inline std::string output_of(const std::string& command) {
    std::FILE* pipe = popen(command.c_str(), "r");
    std::string output;
    for (int byte = 0; (byte = std::fgetc(pipe)) != EOF;) {
        output += static_cast<char>(byte);
    }
    pclose(pipe);
    return output.ends_with('\n') ? output.substr(0, output.size() - 1) : output;
}

/// A program that runs beside a test and never outlives it.
class TestProcess {
public:
    explicit TestProcess(const std::string& command) {
        const std::string line = "exec " + command;
        id_ = fork();
        if (id_ < 0) {
            throw std::runtime_error("cannot start " + command);
        }
        if (id_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
            _exit(127);
        }
    }
    ~TestProcess() { end(); }
    TestProcess(const TestProcess&) = delete;
    TestProcess& operator=(const TestProcess&) = delete;

    pid_t id() const { return id_; }

    /// Asks it to end, and returns its wait status: 0 for a clean exit.
    int end(int signal = SIGTERM) {
        if (id_ > 0) {
            kill(id_, signal);
            waitpid(id_, &status_, 0);
            id_ = 0;
        }
        return status_;
    }

private:
    pid_t id_ = 0;
    int status_ = 0;
};

} // namespace hexplanet
