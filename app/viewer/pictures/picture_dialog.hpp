#pragma once

#include "viewer/pictures/picture_preview.hpp"
#include "viewer/pictures/picture_readings.hpp"
#include "viewer/viewer.hpp"

#include <deque>

namespace hexplanet {

/// Asks what a picture is for, shows what would come of it, and imports it. Pictures that arrive
/// together wait their turn.
class PictureDialog {
public:
    explicit PictureDialog(Viewer& viewer) : viewer_(viewer), jobs_(viewer.document().wake()) {}

    /// Reads the file in the background, and then opens, or else leaves a message. Without a use,
    /// it chooses the likeliest.
    void offer(const std::filesystem::path& file, std::optional<PictureUse> use);
    /// Collects finished work, and starts what the choices call for. Call it before each frame.
    void advance();
    bool is_open() const { return !offers_.empty(); }
    bool is_working() const { return !jobs_.is_idle(); }

    // The rest are only for use while it is open.

    const PictureReadings& picture() const { return offers_.front().picture; }
    const PictureChoices& choices() const { return offers_.front().choices; }
    /// Another use starts with its own default for the partner, and for metres that it needs.
    void choose(PictureChoices choices);
    /// The image that is kept or replaced, as `keeps_partner` says. May be null.
    const HeightImage* partner() const;
    /// Under any use.
    bool may_meet_partner() const;
    /// Those that are given, or else those that apply.
    Bounds bounds() const;
    /// The same, or else a likely pair to start from.
    HeightRange height_range() const;
    /// Whether the file brings its metres.
    bool has_own_range() const;

    /// Of the chosen use, though it may lag behind the other choices. Null while there is none.
    std::shared_ptr<const PicturePreview> preview() const;
    /// How the picture is read, and what else the import changes: one sentence each.
    std::vector<std::string> notes() const;
    /// Why a use cannot work, as a sentence.
    std::optional<std::string> objection(PictureUse use) const;
    /// Why the choices cannot be imported, as a sentence.
    std::optional<std::string> problem() const;
    /// Not before the chosen use has been tried, nor with a problem.
    bool can_import() const { return picture().has_tried(choices().use) && !problem(); }

    /// As one step of undo. Does nothing unless can_import().
    void import();
    void cancel();

private:
    struct Offer {
        PictureReadings picture;
        PictureChoices choices;
        /// Until the user says, it follows the planet, which earlier offers may change.
        bool guesses_partner = true;
        /// What the preview was last started for.
        std::optional<std::pair<PictureUse, Recipe>> previewed{};
        std::shared_ptr<const PicturePreview> preview{};
    };

    Recipe wanted_recipe(Messages& messages) const;
    void fill_in_defaults();
    /// Why the ground could not be drawn; a projected map can be, though it has no place yet.
    std::optional<std::string> preview_problem() const;
    void start_trying(PictureUse use);
    void start_preview(const Recipe& recipe);

    Viewer& viewer_;
    std::deque<Offer> offers_;
    /// Tells the work that was started for the offer in front from that for earlier ones.
    std::uint64_t turn_ = 0;
    Jobs jobs_;
};

} // namespace hexplanet
