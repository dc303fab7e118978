#include "viewer/pictures/picture_readings.hpp"

#include "image/colour_image.hpp"
#include "io/pictures/picture_file.hpp"
#include "viewer/dialogs/messages.hpp"
#include "world/terrain/coast_import.hpp"
#include "world/terrain/height_import.hpp"

namespace hexplanet {
namespace {

/// Without the picture's name, and without a remedy that only the command line has.
std::string objection_in(const std::exception& refusal, const std::string& name) {
    std::string words = cause_of(refusal);
    const std::string naming = "'" + name + "': ";
    if (const std::size_t found = words.find(naming); found != std::string::npos) {
        words.erase(0, found + naming.size());
    }
    return words.find(" --") == std::string::npos ? words : words.substr(0, words.find("; "));
}

} // namespace

PictureReadings::PictureReadings(const std::filesystem::path& file) {
    try {
        picture_ = std::make_shared<const Picture>(read_picture(file));
    } catch (const std::runtime_error&) {
        // Any fault but the lack of bounds is met again.
        picture_ = std::make_shared<const Picture>(read_picture(file, true));
        needs_bounds_ = true;
    }
    const DecodedImage<Colour> image = picture_->decode<Colour>();
    width_px_ = image.width_px;
    height_px_ = image.height_px;
    thumbnail_ = std::make_shared<const Thumbnail>(thumbnail_of(image));
    looks_ = looks_of(image);
}

bool PictureReadings::has_tried(PictureUse use) const {
    return objection(use) || (use == PictureUse::coast     ? images_.coast != nullptr
                              : use == PictureUse::heights ? images_.heightmap != nullptr
                                                           : images_.colours != nullptr);
}

void PictureReadings::try_use(PictureUse use) {
    if (has_tried(use)) {
        return;
    }
    try {
        if (use == PictureUse::coast) {
            images_.coast = import_coast(*picture_);
        } else if (use == PictureUse::heights) {
            read_heights();
        } else {
            images_.colours = std::make_shared<const ColourImage>(*picture_);
        }
    } catch (const std::exception& refusal) {
        objections_.at(static_cast<int>(use)) = objection_in(refusal, name());
    }
}

void PictureReadings::read_heights() {
    HeightsOrCoast found = import_heights(*picture_, {});
    if (found.coast) {
        is_two_tone_ = true;
        images_.coast = found.coast;
        found = import_heights(*picture_, {.range = true});
    }
    images_.heightmap = found.heightmap;
}

PictureUse PictureReadings::likeliest_use(const Progress& progress) {
    const auto can_be = [&](PictureUse use) {
        progress.check();
        try_use(use);
        return !objection(use);
    };
    const bool is_grey = can_be(PictureUse::heights);
    if (is_two_tone_) {
        return PictureUse::coast;
    }
    if (is_grey && images_.heightmap->label().range) {
        return PictureUse::heights;
    }
    if ((looks_.has_few_colours || looks_.is_mostly_paper) && can_be(PictureUse::coast)) {
        const std::string reading = reading_of(*images_.coast).value_or("");
        const bool is_map = !is_grey || reading.find("blue") != std::string::npos;
        if (reading.starts_with("outlines") || (looks_.has_few_colours && is_map)) {
            return PictureUse::coast;
        }
    }
    return is_grey ? PictureUse::heights : PictureUse::colours;
}

} // namespace hexplanet
