#include "ui/panels/panels.hpp"
#include "ui/widgets/widgets.hpp"
#include "viewer/wording.hpp"

#include <fmt/core.h>

namespace hexplanet {
namespace {

/// One of two side by side.
bool half_button(const std::string& name, int place) {
    if (place % 2 == 1) {
        ImGui::SameLine();
    }
    const float room = ImGui::GetContentRegionAvail().x;
    return button(name, place % 2 == 1 ? room : (room - ImGui::GetStyle().ItemSpacing.x) / 2);
}

void chain_rows(Viewer& viewer) {
    const std::vector<Step> steps = viewer.construction().steps();
    const std::size_t done = viewer.construction().done();
    for (std::size_t k = 0; k <= steps.size(); ++k) {
        const std::string name =
            k == 0 ? "icosahedron"
                   : fmt::format("{}  {}", k, step_names()[static_cast<int>(steps[k - 1])]);
        if (list_item(name, name, k <= done ? palette::text : palette::quiet_text, k == done)) {
            viewer.change_construction([&](ConstructionSteps& chain) { chain.set(steps, k); });
        }
    }
    for (const int place : {0, 1}) {
        if (half_button(place == 0 ? "← Back" : "Next →", place)) {
            viewer.change_construction(
                [&](ConstructionSteps& chain) { chain.move(2 * place - 1); });
        }
    }
}

void summary_rows(const FaceSummary& summary) {
    const auto count = [](std::size_t faces) { return grouped(static_cast<std::int64_t>(faces)); };
    fact_row("Faces", count(summary.faces), "Triangles are grey, pentagons amber, hexagons blue");
    fact_row("Five sides", count(summary.pentagons), "The number of pentagons");
    fact_row("Six sides", count(summary.hexagons), "The number of hexagons");
    fact_row("Area ratio", fmt::format("{:.3f}", summary.area_ratio),
             "The largest hexagon over the smallest, on the sphere; of all faces if there is none");
}

} // namespace

void construction_panel(Viewer& viewer) {
    const Panel panel("Constructions", {1, 0}, 15.5F);
    heading("Constructions");
    int place = 0;
    for (const ConstructionSteps::Plan& plan : ConstructionSteps::plans()) {
        if (half_button(plan.name, place++)) {
            viewer.change_construction([&](ConstructionSteps& chain) { chain.set(plan.steps, 0); });
        }
        tooltip(plan.meaning);
    }
    divider();
    chain_rows(viewer);
    divider();
    text("Or take a step of your own", palette::quiet_text);
    for (int k = 0; k < std::ssize(step_names()); ++k) {
        if (half_button(std::string(step_names()[k]), k)) {
            viewer.change_construction(
                [&](ConstructionSteps& chain) { chain.add(static_cast<Step>(k)); });
        }
    }
    divider();
    summary_rows(viewer.construction().summary());
}

} // namespace hexplanet
