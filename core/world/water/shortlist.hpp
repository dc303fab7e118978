#pragma once

#include <cstddef>
#include <vector>

namespace hexplanet {

/// A list that takes or passes over each candidate without a branch. The choices of drainage are
/// as good as random, and a wrong guess at one costs more than all the rest of a cell's work.
template <class T>
class Shortlist {
public:
    /// It must never hold more.
    explicit Shortlist(std::size_t most) : items_(most + 1) {}

    std::size_t size() const { return size_; }
    const T& operator[](std::size_t k) const { return items_[k]; }
    std::vector<T> to_vector() const { return {items_.begin(), items_.begin() + size_}; }

    void add_if(bool is_wanted, const T& item) {
        items_[size_] = item;
        size_ += is_wanted ? 1 : 0;
    }

    /// Calls `keep` with each item, in order.
    template <class Keep>
    void keep_if(Keep keep) {
        const std::size_t count = size_;
        size_ = 0;
        for (std::size_t k = 0; k < count; ++k) {
            const T item = items_[k];
            add_if(keep(item), item);
        }
    }

private:
    std::vector<T> items_;
    std::size_t size_ = 0;
};

} // namespace hexplanet
