// Taken a page at a time by one thread, memory can cost more than the work that fills it.
#pragma once

#include <cstddef>
#include <vector>

namespace hexplanet {

/// Has the system back some memory now, on all threads.
void claim_pages(void* memory, std::size_t bytes);

/// Makes room for what may be millions of values, all of which will be written.
template <class Values>
void reserve_large(Values& values, std::size_t count) {
    values.reserve(count);
    claim_pages(values.data(), count * sizeof(typename Values::value_type));
}

/// `count` zeros.
template <class T>
std::vector<T> large_vector(std::size_t count) {
    std::vector<T> values;
    reserve_large(values, count);
    values.resize(count);
    return values;
}

template <class T>
std::vector<T> large_copy(const std::vector<T>& original) {
    std::vector<T> values;
    reserve_large(values, original.size());
    values.assign(original.begin(), original.end());
    return values;
}

} // namespace hexplanet
