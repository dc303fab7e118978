#include "viewer/pictures/picture_dialog.hpp"

#include "viewer/pictures/picture_notes.hpp"
#include "viewer/recipe_limits.hpp"
#include "world/terrain/height_image.hpp"

#include <fmt/core.h>

#include <cmath>

namespace hexplanet {
namespace {

/// A larger picture is decoded only for the uses that are asked for.
constexpr std::int64_t most_pixels_to_try_unasked = 16'000'000;

} // namespace

void PictureDialog::offer(const std::filesystem::path& file, std::optional<PictureUse> use) {
    const auto read = [this, file, use](Progress& progress) -> Jobs::Completion {
        PictureReadings picture(file);
        progress.report(0.4F);
        const PictureUse first = use ? *use : picture.likeliest_use(progress);
        picture.try_use(first);
        progress.report(1);
        return [this, picture, first] {
            offers_.push_back({picture, {first}});
            fill_in_defaults();
        };
    };
    viewer_.start_job("Reading " + file.filename().string(), read);
}

void PictureDialog::advance() {
    while (!viewer_.messages().attempt([this] { jobs_.finish_ended(); })) {
    }
    if (!is_open() || is_working()) {
        return;
    }
    const PictureUse use = choices().use;
    if (!picture().has_tried(use)) {
        return start_trying(use);
    }
    if (!preview_problem()) {
        Messages unheard;
        if (const Recipe recipe = wanted_recipe(unheard);
            offers_.front().previewed != std::pair(use, recipe)) {
            return start_preview(recipe);
        }
    }
    if (std::int64_t{picture().width_px()} * picture().height_px() <= most_pixels_to_try_unasked) {
        for (const PictureUse other : picture_uses) {
            if (!picture().has_tried(other)) {
                return start_trying(other);
            }
        }
    }
}

void PictureDialog::start_trying(PictureUse use) {
    jobs_.start("", [this, use, turn = turn_, tried = picture()](Progress&) mutable {
        tried.try_use(use);
        return Jobs::Completion([this, turn, tried] {
            if (turn == turn_) {
                offers_.front().picture = tried;
                fill_in_defaults();
            }
        });
    });
}

void PictureDialog::start_preview(const Recipe& recipe) {
    Offer& offer = offers_.front();
    const PictureUse use = offer.choices.use;
    if (offer.previewed && offer.previewed->first != use) {
        offer.preview = nullptr;
    }
    offer.previewed = {use, recipe};
    jobs_.start("", [this, use, recipe, turn = turn_](Progress& progress) {
        const auto made =
            std::make_shared<const PicturePreview>(preview_picture(recipe, use, progress));
        return Jobs::Completion([this, turn, made] {
            if (turn == turn_) {
                offers_.front().preview = made;
            }
        });
    });
}

void PictureDialog::choose(PictureChoices choices) {
    Offer& offer = offers_.front();
    offer.guesses_partner =
        choices.use != offer.choices.use ||
        (offer.guesses_partner && choices.keeps_partner == offer.choices.keeps_partner);
    offer.choices = choices;
    fill_in_defaults();
}

void PictureDialog::fill_in_defaults() {
    Offer& offer = offers_.front();
    if (offer.guesses_partner) {
        // Pictures of one size were most likely made for each other.
        offer.choices.keeps_partner = partner() != nullptr &&
                                      partner()->width_px() == picture().width_px() &&
                                      partner()->height_px() == picture().height_px();
    }
    if (picture().is_two_tone()) {
        offer.choices.height_range = height_range();
    }
}

const HeightImage* PictureDialog::partner() const {
    return partner_in(viewer_.settings().recipe, choices().use);
}

bool PictureDialog::may_meet_partner() const {
    return viewer_.settings().recipe.coast || viewer_.settings().recipe.heightmap;
}

Recipe PictureDialog::wanted_recipe(Messages& messages) const {
    return without_clashes(with_picture(viewer_.settings().recipe, picture().images(), choices()),
                           messages);
}

Bounds PictureDialog::bounds() const {
    const Recipe recipe = with_picture(viewer_.settings().recipe, picture().images(), choices());
    return bounds_in(recipe, choices().use);
}

bool PictureDialog::has_own_range() const {
    return picture().images().heightmap && picture().images().heightmap->label().range;
}

HeightRange PictureDialog::height_range() const {
    const HeightImage* image = picture().images().heightmap.get();
    const HeightRange likely = picture().is_two_tone() ? HeightRange{-1000, 500}
                               : image != nullptr && image->has_flat_sea()
                                   ? HeightRange{0, 6000}
                                   : HeightRange{-6000, 6000};
    return choices().height_range.value_or(image != nullptr ? image->label().range.value_or(likely)
                                                            : likely);
}

std::shared_ptr<const PicturePreview> PictureDialog::preview() const {
    const Offer& offer = offers_.front();
    return offer.previewed && offer.previewed->first == choices().use ? offer.preview : nullptr;
}

std::vector<std::string> PictureDialog::notes() const {
    if (!can_import()) {
        return {};
    }
    Messages resets;
    std::vector<std::string> notes = picture_notes(wanted_recipe(resets), choices().use);
    if (partner() != nullptr && !choices().keeps_partner) {
        notes.push_back(partner()->name() + " is removed.");
    }
    if (!viewer_.settings().edits.empty()) {
        notes.emplace_back(
            "What you have drawn and painted stays on top, though it is not shown here.");
    }
    for (const Message& reset : resets.shown()) {
        notes.push_back(reset.text.substr(0, reset.text.find(':')) + ".");
    }
    return notes;
}

std::optional<std::string> PictureDialog::objection(PictureUse use) const {
    if (const std::optional<std::string>& cause = picture().objection(use)) {
        return fmt::format("It gives no {}: {}.", picture_use_names()[static_cast<int>(use)],
                           *cause);
    }
    return std::nullopt;
}

std::optional<std::string> PictureDialog::preview_problem() const {
    if (std::optional<std::string> reason = objection(choices().use)) {
        return reason;
    }
    const double span_m = height_range().white_m - height_range().black_m;
    if (choices().use == PictureUse::heights && (span_m == 0 || !std::isfinite(span_m))) {
        return "Black and white need two different numbers of metres.";
    }
    return bounds_problem(bounds());
}

std::optional<std::string> PictureDialog::problem() const {
    std::optional<std::string> reason = preview_problem();
    if (!reason && picture().needs_bounds() && !choices().bounds) {
        return "It is a projected map, not one in degrees. Give its bounds, or convert it, as with "
               "gdalwarp -t_srs EPSG:4326.";
    }
    return reason;
}

void PictureDialog::import() {
    if (can_import()) {
        Settings next = viewer_.settings();
        next.recipe = wanted_recipe(viewer_.messages());
        // The box that was being typed in still counts as a control that is held.
        viewer_.document().history().hold(false);
        viewer_.change(next);
        viewer_.document().history().hold(false);
        cancel();
    }
}

void PictureDialog::cancel() {
    ++turn_;
    jobs_.cancel();
    offers_.pop_front();
    if (is_open()) {
        fill_in_defaults();
    }
}

} // namespace hexplanet
