#pragma once

#include <memory>

namespace hexplanet {

/// While it lives, the whole process works on at most this many threads.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);
    ~ThreadLimit();

private:
    struct Control;
    std::unique_ptr<Control> control_;
};

} // namespace hexplanet
