#include "ui/panels/file_panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hexplanet {
namespace {

constexpr float gap_em = 1;
/// The most that any use has, so that the dialog keeps its size.
constexpr int most_rows = 5;

float rows_height(const PictureDialog& dialog) {
    const int count = most_rows + (dialog.may_meet_partner() ? 1 : 0);
    return static_cast<float>(count) * ImGui::GetFrameHeightWithSpacing();
}

void caption(const std::string& name, const std::string& detail) {
    text(name, palette::quiet_text);
    text_at_right(detail, palette::quiet_text);
}

/// Makes room for a map of the globe, and returns its corner.
ImVec2 picture_box(ImVec2 size) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Dummy(size);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(),
                                              ink(palette::field, 0.45F));
    ImGui::Spacing();
    return corner;
}

void source_picture(const PictureReadings& picture, ImVec2 box, ThumbnailTexture& texture) {
    caption("The picture", grouped(picture.width_px()) + " × " + grouped(picture.height_px()));
    const ImVec2 corner = picture_box(box);
    const auto width = static_cast<float>(picture.width_px());
    const auto height = static_cast<float>(picture.height_px());
    const float scale = std::min(box.x / width, box.y / height);
    const ImVec2 size{std::ceil(scale * width), std::ceil(scale * height)};
    texture.draw(
        picture.thumbnail(),
        {corner.x + std::round((box.x - size.x) / 2), corner.y + std::round((box.y - size.y) / 2)},
        size);
}

void globe_preview(const PictureDialog& dialog, ImVec2 box, ThumbnailTexture& texture) {
    const std::shared_ptr<const PicturePreview> preview = dialog.preview();
    caption("On the globe", preview ? preview->summary : "");
    const ImVec2 corner = picture_box(box);
    if (preview) {
        texture.draw({preview, &preview->globe}, corner, box);
    } else if (!dialog.problem()) {
        const char* words = "Reading…";
        ImGui::GetWindowDrawList()->AddText(
            {std::round(corner.x + (box.x - ImGui::CalcTextSize(words).x) / 2),
             std::round(corner.y + (box.y - em(1)) / 2)},
            ink(palette::quiet_text), words);
    }
}

void use_row(const PictureDialog& dialog, PictureChoices& choices) {
    std::vector<std::optional<std::string>> objections;
    for (const PictureUse use : picture_uses) {
        objections.push_back(dialog.objection(use));
    }
    row("Use as", "A coast says what is land and water, heights shape the ground by brightness, "
                  "and colours paint the cells");
    if (int use = static_cast<int>(choices.use); segments(picture_use_names(), use, objections)) {
        choices.use = static_cast<PictureUse>(use);
    }
}

void metres_rows(const PictureDialog& dialog, PictureChoices& choices) {
    const std::array<std::string_view, 2> names{dialog.has_own_range() ? "the file's" : "guessed",
                                                "given"};
    std::array<std::optional<std::string>, 2> objections;
    if (dialog.picture().is_two_tone()) {
        objections[0] = "It has only two tones, so it is heights only with metres.";
    }
    row("Metres", "At black and at white, whether or not the picture reaches them");
    HeightRange range = dialog.height_range();
    if (int given = choices.height_range ? 1 : 0; segments(names, given, objections)) {
        choices.height_range = given == 1 ? std::optional(range) : std::nullopt;
    }
    if (choices.height_range || dialog.has_own_range()) {
        row("", "");
        if (number_boxes("black", range.black_m, "white", range.white_m)) {
            choices.height_range = range;
        }
    }
}

void partner_row(PictureChoices& choices) {
    const bool is_coast = choices.use == PictureUse::coast;
    row(is_coast ? "Heightmap" : "Coast", "What becomes of the one that the planet has now");
    if (int keeps = int{choices.keeps_partner};
        segments(std::array<std::string_view, 2>{"remove", "keep"}, keeps)) {
        choices.keeps_partner = keeps == 1;
    }
}

void choice_rows(PictureDialog& dialog) {
    PictureChoices choices = dialog.choices();
    use_row(dialog, choices);
    if (Bounds bounds = dialog.bounds(); bounds_rows(bounds)) {
        choices.bounds = bounds;
    }
    if (dialog.partner() != nullptr) {
        partner_row(choices);
    }
    if (dialog.choices().use == PictureUse::coast) {
        invert_row(choices.inverts_coast);
    } else if (dialog.choices().use == PictureUse::heights) {
        metres_rows(dialog, choices);
    }
    if (choices != dialog.choices()) {
        dialog.choose(choices);
    }
}

void note_rows(const PictureDialog& dialog) {
    ImGui::PushTextWrapPos();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y);
    if (const std::optional<std::string> problem = dialog.problem()) {
        text(*problem, palette::error);
    }
    Colour colour = palette::text;
    for (const std::string& note : dialog.notes()) {
        text(note, std::exchange(colour, palette::quiet_text));
    }
    ImGui::PopTextWrapPos();
}

} // namespace

float picture_panel_width(const PictureDialog& dialog) {
    // The pictures take what the words and the controls leave of the height.
    const float box_height = ImGui::GetIO().DisplaySize.y - rows_height(dialog) - em(10);
    return std::clamp(4 * box_height, em(38), em(54));
}

void picture_panel(PictureDialog& dialog, PictureTextures& textures) {
    heading(dialog.picture().name());
    const float width = std::floor((ImGui::GetContentRegionAvail().x - em(gap_em)) / 2);
    const ImVec2 box{width, std::floor(width / 2)};
    const ImVec2 column{width, ImGui::GetTextLineHeightWithSpacing() + box.y +
                                   2 * ImGui::GetStyle().ItemSpacing.y + rows_height(dialog)};
    ImGui::BeginChild("choices", column);
    source_picture(dialog.picture(), box, textures.source);
    choice_rows(dialog);
    ImGui::EndChild();
    ImGui::SameLine(0, em(gap_em));
    ImGui::BeginChild("outcome", column);
    globe_preview(dialog, box, textures.preview);
    note_rows(dialog);
    ImGui::EndChild();

    const std::optional<int> pressed =
        dialog_buttons(std::array<std::string, 2>{"Import", "Cancel"}, 0, dialog.can_import());
    if (pressed == 1) {
        dialog.cancel();
    } else if (pressed || is_pressed(ImGuiKey_Enter)) {
        dialog.import();
    }
}

} // namespace hexplanet
