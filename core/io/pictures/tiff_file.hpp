#pragma once

#include <tiffio.h>

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace hexplanet {

/// libtiff's reader, over bytes that must outlive it. It prints nothing.
class TiffFile {
public:
    /// Throws std::runtime_error, with the cause and the remedy.
    explicit TiffFile(std::string_view bytes);
    TiffFile(const TiffFile&) = delete;
    TiffFile& operator=(const TiffFile&) = delete;

    TIFF* get() const { return tiff_.get(); }

    /// A tag of one number, which must be of libtiff's type for it; its default, or else 0.
    template <class Number>
    Number number(std::uint32_t tag) const {
        Number value = 0;
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// A tag that libtiff may not know. Empty if it is absent, or of another type.
    template <class Value>
    std::span<const Value> list(std::uint32_t tag, TIFFDataType type) const {
        const auto [values, count] = untyped_list(tag, type);
        return {static_cast<const Value*>(values), count};
    }

private:
    std::pair<const void*, std::size_t> untyped_list(std::uint32_t tag, TIFFDataType type) const;

    std::string_view bytes_;
    std::uint64_t position_ = 0;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> tiff_{nullptr, TIFFClose};
};

} // namespace hexplanet
