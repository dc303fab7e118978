#include "viewer/dialogs/messages.hpp"

#include <new>

namespace hexplanet {

std::string cause_of(const std::exception& failure) {
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr
               ? "out of memory; close other programs, or lower N"
               : failure.what();
}

void Messages::add(Message::Kind kind, std::string text) {
    constexpr std::size_t most_shown = 4;
    constexpr double read_bytes_per_s = 15;
    const double stay_s = (kind == Message::Kind::error ? 8 : 2) + text.size() / read_bytes_per_s;
    std::erase_if(shown_, [&](const Message& earlier) { return earlier.text == text; });
    if (shown_.size() == most_shown) {
        shown_.erase(shown_.begin());
    }
    shown_.push_back({kind, std::move(text), now_s_ + stay_s});
}

bool Messages::attempt(const std::function<void()>& operation) {
    try {
        operation();
        return true;
    } catch (const std::exception& error) {
        add(Message::Kind::error, cause_of(error));
        return false;
    }
}

void Messages::clear_notes() {
    std::erase_if(shown_, [](const Message& shown) { return shown.kind == Message::Kind::note; });
}

void Messages::advance(double now_s) {
    now_s_ = now_s;
    std::erase_if(shown_, [&](const Message& message) { return message.expires_s <= now_s; });
}

} // namespace hexplanet
