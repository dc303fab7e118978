#include "ui/window/gui.hpp"

#include "ui/widgets/theme.hpp"
#include "ui/window/keys.hpp"

#include <SDL.h>
#include <imgui.h>

#include <imgui_impl_opengl3.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace hexplanet {
namespace {

constexpr const char* shader_version = "#version 330 core";

} // namespace

Gui::Gui(const GlWindow& window, DisplayScale scale) : window_(window.window()) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false; // Blinking would need frames while idle.
    apply_theme(scale.magnification, scale.pixels_per_unit);
    ImGui_ImplSDL2_InitForOpenGL(window_, window.context());
    ImGui_ImplOpenGL3_Init(shader_version);
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::rescale(DisplayScale scale) {
    // Starting it again is the one way to replace the fonts' texture that every version has.
    ImGui_ImplOpenGL3_Shutdown();
    apply_theme(scale.magnification, scale.pixels_per_unit);
    ImGui_ImplOpenGL3_Init(shader_version);
}

void Gui::begin_frame(std::span<const SDL_Event> events) {
    for (SDL_Event event : events) {
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            event.key.keysym = as_on_us_keyboard(event.key.keysym);
            modifiers_ = event.key.keysym.mod;
        }
        // In other alphabets a shortcut also types its letter. On Windows, Ctrl+Alt is AltGr.
        const bool is_shortcut = (modifiers_ & KMOD_CTRL) != 0 && (modifiers_ & KMOD_ALT) == 0;
        if (event.type != SDL_TEXTINPUT || !is_shortcut) {
            ImGui_ImplSDL2_ProcessEvent(&event);
        }
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    replay_input(events);
    ImGui::NewFrame();
}

// Before 1.87 ImGui polls the pointer and modifiers, and so runs ahead of the events on a slow
// frame: a press would land wherever the pointer has got to since.
void Gui::replay_input([[maybe_unused]] std::span<const SDL_Event> events) {
#if IMGUI_VERSION_NUM < 18700
    for (const SDL_Event& event : events) {
        if (event.type == SDL_MOUSEMOTION) {
            pointer_ = {event.motion.x, event.motion.y};
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            pointer_ = {event.button.x, event.button.y};
            buttons_ |= SDL_BUTTON(event.button.button);
        } else if (event.type == SDL_MOUSEBUTTONUP) {
            buttons_ &= ~SDL_BUTTON(event.button.button);
        } else if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE &&
                   buttons_ == 0) {
            pointer_ = glm::vec2(-1e6F);
        }
    }
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = {pointer_.x, pointer_.y};
    io.MouseDown[0] = (buttons_ & SDL_BUTTON_LMASK) != 0;
    io.MouseDown[1] = (buttons_ & SDL_BUTTON_RMASK) != 0;
    io.MouseDown[2] = (buttons_ & SDL_BUTTON_MMASK) != 0;
    io.KeyCtrl = (modifiers_ & KMOD_CTRL) != 0;
    io.KeyShift = (modifiers_ & KMOD_SHIFT) != 0;
#endif
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window_);
}

void Gui::draw_alone(SizePx size, const std::function<void()>& draw) {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {size.width / io.DisplayFramebufferScale.x,
                      size.height / io.DisplayFramebufferScale.y};
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
    draw();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool Gui::has_pointer() const {
    return ImGui::GetIO().WantCaptureMouse;
}

bool Gui::holds_a_control() const {
    return ImGui::IsAnyItemActive() && !ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

bool Gui::has_open_list() const {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool Gui::has_keyboard() const {
    return ImGui::IsAnyItemActive();
}

} // namespace hexplanet
