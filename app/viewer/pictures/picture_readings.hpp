#pragma once

#include "image/image_file.hpp"
#include "viewer/pictures/picture_choices.hpp"
#include "viewer/pictures/picture_looks.hpp"
#include "viewer/pictures/thumbnail.hpp"

#include <hexplanet/progress.hpp>

#include <array>

namespace hexplanet {

/// A picture, and what each use that has been tried makes of it. Reading and trying are slow, and
/// copying is cheap.
class PictureReadings {
public:
    /// Throws as read_picture() does.
    explicit PictureReadings(const std::filesystem::path& file);

    const std::string& name() const { return picture_->name; }
    int width_px() const { return width_px_; }
    int height_px() const { return height_px_; }
    const std::shared_ptr<const Thumbnail>& thumbnail() const { return thumbnail_; }
    /// A projected map, which cannot say what it covers.
    bool needs_bounds() const { return needs_bounds_; }
    /// Known once heights have been tried. Such a picture is heights only with metres.
    bool is_two_tone() const { return is_two_tone_; }

    /// Gives the use its image or its objection, unless it has one.
    void try_use(PictureUse use);
    bool has_tried(PictureUse use) const;
    const PictureImages& images() const { return images_; }
    /// Why the use cannot work, as a clause.
    const std::optional<std::string>& objection(PictureUse use) const {
        return objections_.at(static_cast<int>(use));
    }
    /// Tries the uses that it needs to. Throws Cancelled.
    PictureUse likeliest_use(const Progress& progress);

private:
    void read_heights();

    std::shared_ptr<const Picture> picture_;
    bool needs_bounds_ = false;
    int width_px_ = 0;
    int height_px_ = 0;
    std::shared_ptr<const Thumbnail> thumbnail_;
    PictureLooks looks_;
    bool is_two_tone_ = false;
    PictureImages images_;
    std::array<std::optional<std::string>, std::size(picture_uses)> objections_;
};

} // namespace hexplanet
