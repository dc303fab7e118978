#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <string>
#include <vector>

namespace hexplanet {

struct Message {
    enum class Kind : std::uint8_t { note, error };

    Kind kind = Kind::note;
    std::string text;
    double expires_s = 0;
};

/// What to tell the user of a failure.
std::string cause_of(const std::exception& failure);

/// The few latest things that the user should know. Each stays long enough to be read.
class Messages {
public:
    void add(Message::Kind kind, std::string text);
    /// Runs an operation, and turns its failure into a message. Returns whether it succeeded.
    bool attempt(const std::function<void()>& operation);
    /// Sets the time, and drops the messages that have had theirs.
    void advance(double now_s);
    void clear() { shown_.clear(); }
    /// Errors stay.
    void clear_notes();

    /// Oldest first.
    const std::vector<Message>& shown() const { return shown_; }

private:
    std::vector<Message> shown_;
    double now_s_ = 0;
};

} // namespace hexplanet
