#pragma once

#include "image/extent.hpp"
#include "image/image_decoders.hpp"

#include <filesystem>
#include <optional>
#include <stdexcept>

namespace hexplanet {

/// How an image's pixels lie on the globe, as its file said when it was imported.
struct Placement {
    /// As in EXIF, from 1 to 8.
    int orientation = 1;
    std::optional<Bounds> bounds{};
    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A PNG, JPEG or BMP file that is yet to be decoded.
struct Picture {
    std::string name;
    std::string bytes;
    Placement placement{};
    /// Whether compression has left noise in it.
    bool is_lossy = is_jpeg(bytes);

    /// Throws as refuse_image() does.
    template <class Pixel>
    DecodedImage<Pixel> decode() const;
};

/// A picture, kept whole so that it can be saved again, and its pixels. Fewer bits are scaled up,
/// so that white stays white.
template <class Pixel>
class ImageFile : public Raster<Pixel> {
public:
    /// Throws std::runtime_error, with the cause and the remedy, if the bytes cannot be used.
    explicit ImageFile(Picture picture) : ImageFile(std::move(picture), picture.decode<Pixel>()) {}
    ImageFile(std::string name, std::string bytes)
        : ImageFile(Picture{std::move(name), std::move(bytes)}) {}
    ImageFile(Picture&& picture, DecodedImage<Pixel> decoded);

    const std::string& name() const { return picture_.name; }
    const std::string& bytes() const { return picture_.bytes; }
    const Placement& placement() const { return picture_.placement; }
    /// What it covers: the bounds that are given, or else its own, or else the globe.
    Extent extent(const std::optional<Bounds>& given, double left_edge_deg) const {
        const std::optional<Bounds>& bounds = given ? given : placement().bounds;
        return bounds ? Extent::of(*bounds) : Extent{left_edge_deg};
    }
    /// Whether any pixel is less than opaque.
    bool has_transparency() const { return has_transparency_; }
    /// A PNG's texts, by keyword.
    const std::map<std::string, std::string>& texts() const { return texts_; }
    /// Of a large image: its means at half the size, then at a quarter, and so on.
    std::span<const Raster<Pixel>> reductions() const { return reductions_; }

private:
    Picture picture_;
    bool has_transparency_ = false;
    std::map<std::string, std::string> texts_;
    std::vector<Raster<Pixel>> reductions_;
};

/// Throws std::runtime_error.
[[noreturn]] void refuse_image(std::string_view name, std::string_view cause_and_remedy);

/// Whether a file's header says that it holds colours, and not only greys.
bool is_colour_image(const std::filesystem::path& file);

/// A file as it is stored. Throws as refuse_image() does.
Picture read_image_file(const std::filesystem::path& file);

} // namespace hexplanet
