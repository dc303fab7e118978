#include "io/pictures/tiff_file.hpp"

#include "image/image_decoders.hpp"

#include <cstring>

namespace hexplanet {

TiffFile::TiffFile(std::string_view bytes) : bytes_(bytes) {
    const auto read = [](thandle_t handle, void* out, tmsize_t size) -> tmsize_t {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        if (file.position_ > file.bytes_.size()) {
            return 0;
        }
        const std::size_t count = file.bytes_.copy(static_cast<char*>(out), size, file.position_);
        file.position_ += count;
        return static_cast<tmsize_t>(count);
    };
    const auto seek = [](thandle_t handle, toff_t offset, int whence) -> toff_t {
        TiffFile& file = *static_cast<TiffFile*>(handle);
        const toff_t from = whence == SEEK_CUR   ? file.position_
                            : whence == SEEK_END ? file.bytes_.size()
                                                 : 0;
        return file.position_ = from + offset;
    };
    const auto size = [](thandle_t handle) -> toff_t {
        return static_cast<TiffFile*>(handle)->bytes_.size();
    };
    const auto keep_quiet = [](TIFF*, void*, const char*, const char*, va_list) { return 1; };

    const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    if (!options) {
        throw std::bad_alloc();
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep_quiet, nullptr);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), keep_quiet, nullptr);
    tiff_.reset(TIFFClientOpenExt(
        "", "rm", this, read, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; }, seek,
        [](thandle_t) { return 0; }, size, nullptr, nullptr, options.get()));
    if (!tiff_) {
        refuse_as_damaged();
    }
}

std::pair<const void*, std::size_t> TiffFile::untyped_list(std::uint32_t tag,
                                                           TIFFDataType type) const {
    const TIFFField* field = TIFFFindField(get(), tag, type);
    const void* values = nullptr;
    if (field == nullptr) {
        return {};
    }
    // How a tag is asked for depends on whether this libtiff, or the program, has declared it.
    if (TIFFFieldPassCount(field) == 0) {
        const bool is_text = type == TIFF_ASCII && TIFFGetField(get(), tag, &values) != 0;
        return {values, is_text ? std::strlen(static_cast<const char*>(values)) : 0};
    }
    const auto counted = [&](auto count) {
        TIFFGetField(get(), tag, &count, &values);
        return std::pair<const void*, std::size_t>(values, count);
    };
    return TIFFFieldReadCount(field) == TIFF_VARIABLE2 ? counted(std::uint32_t{})
                                                       : counted(std::uint16_t{});
}

} // namespace hexplanet
