#pragma once

#include "ui/widgets/control_names.hpp"
#include "ui/widgets/theme.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hexplanet {

/// A panel that floats at an edge of the window for as long as this object lives.
class Panel {
public:
    /// `anchor` runs from (0,0), the top left, to (1,1). A width of 0 fits the contents. It scrolls
    /// before it leaves less than `spare_height_em` to others.
    Panel(const char* name, ImVec2 anchor, float width_em, ImGuiWindowFlags flags = 0,
          float spare_height_em = 0);
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
};

/// Given a reason, greys out what is drawn while this object lives, and explains it in a tooltip.
class Unavailable {
public:
    explicit Unavailable(std::optional<std::string> reason);
    ~Unavailable();
    Unavailable(const Unavailable&) = delete;
    Unavailable& operator=(const Unavailable&) = delete;

private:
    std::optional<std::string> reason_;
    ImVec2 corner_ = ImGui::GetCursorScreenPos();
};

/// In this frame, without repeats. Enter is either of the two.
bool is_pressed(ImGuiKey key);

void heading(const std::string& words);
/// These take any text: none of it is read as a format.
void text(const std::string& words, Colour colour = palette::text);
void text_at_right(const std::string& words, Colour colour = palette::text);
void divider();

/// Explains the previous item while the pointer is on it.
void tooltip(const char* explanation);

/// Starts a row with a name; the next item fills the rest of it.
void row(const char* name, const char* explanation);
void fact_row(const char* name, const std::string& value, const char* explanation);

// Tests find the controls below by their label or id. Name any other with name_control().

/// A width of 0 fits the label. These return whether they were clicked.
bool button(const std::string& label, float width = 0);
bool menu_item(const std::string& label, const std::string& shortcut = "");
/// Returns what ImGui::InputText() does.
bool text_box(const char* id, std::string& words, ImGuiInputTextFlags flags = 0,
              const char* hint = nullptr);

/// Two boxes that share the rest of a row, each with its name inside. Returns whether either
/// number changed, which it does at each key.
bool number_boxes(const char* first_name, double& first, const char* second_name, double& second);

/// A thin track with a round knob. These return whether the value changed. They show the value
/// that they were given, since the new one may yet be refused.
bool slider(const char* id, float& value, float least, float most, float width,
            bool logarithmic = false);
/// A slider that fills its row, with its value as a percentage beside it.
bool percent_slider(const char* id, double& share, double most);
/// A slider that fills its row and moves in steps, with its value and unit beside it.
bool number_slider(const char* id, double& value, double least, double most, const char* unit = "");
/// Buttons side by side, of which one is on. Those with an objection are Unavailable.
bool segments(std::span<const std::string_view> names, int& chosen,
              std::span<const std::optional<std::string>> objections = {});
/// Names on a line across the panel, of which one is underlined.
void tabs(std::span<const std::string_view> names, int& chosen);
/// A drop-down list. Returns the choice, even if it was already the current one.
std::optional<int> drop_down(const char* id, const std::string& shown,
                             std::span<const std::string_view> names);
/// Marks a control as one that opens a list.
void draw_drop_arrow(ImVec2 top_right);
/// A row of a list or menu, which shows any text as it is. Returns whether it was clicked.
bool list_item(const std::string& id, const std::string& words, Colour colour = palette::text,
               bool is_chosen = false);

/// The width of the value beside a slider, and what that leaves for the slider.
inline constexpr float value_width_em = 3.3F;
float slider_width();

} // namespace hexplanet
