#include "ui/widgets/widgets.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <vector>

namespace hexplanet {
namespace {

/// Dear ImGui with no window.
struct Sliders : testing::Test {
    Sliders() {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        ImGui::GetIO().DisplaySize = {400, 100};
        ImGui::GetIO().Fonts->Build();
    }
    ~Sliders() override { ImGui::DestroyContext(); }

    /// The places and letters that a row draws while the pointer holds it at `x`.
    static std::vector<float> drawn_while_held(float x, const std::function<void()>& draw_row) {
        std::vector<float> drawn;
        for (const bool is_down : {false, false, true, true}) {
            ImGui::GetIO().MousePos = {x, 16};
            ImGui::GetIO().MouseDown[0] = is_down;
            ImGui::NewFrame();
            ImGui::SetNextWindowPos({0, 0});
            ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
            ImGui::Begin("Sliders", nullptr, ImGuiWindowFlags_NoDecoration);
            draw_row();
            drawn.clear();
            for (const ImDrawVert& vertex : ImGui::GetWindowDrawList()->VtxBuffer) {
                drawn.insert(drawn.end(), {vertex.pos.x, vertex.uv.x, vertex.uv.y});
            }
            ImGui::End();
            ImGui::EndFrame();
        }
        return drawn;
    }
};

TEST_F(Sliders, NeverShowAValueThatIsRefused) {
    const std::function<void(double&)> kinds[] = {
        [](double& value) { percent_slider("##share", value, 1); },
        [](double& value) { number_slider("##number", value, 0, 1); }};
    for (const auto& slide : kinds) {
        double kept = 0.5;
        const auto accepting = [&] { slide(kept); };
        EXPECT_NE(drawn_while_held(30, accepting), drawn_while_held(300, accepting));
        const auto refusing = [&] { slide(kept = 0.5); };
        EXPECT_EQ(drawn_while_held(30, refusing), drawn_while_held(300, refusing));
    }
}

} // namespace
} // namespace hexplanet
