#include "viewer/tools/construction_steps.hpp"

#include <algorithm>

namespace hexplanet {

const std::array<ConstructionSteps::Plan, 2>& ConstructionSteps::plans() {
    using enum Step;
    static const std::array<Plan, 2> all{
        {{"Subdivision",
          "Subdivide k times, project and take the dual: the classic grid at N = 2^k",
          {subdivide, subdivide, subdivide, project, dual}},
         {"Truncation",
          "Truncate, then take the dual and truncate again: 32, 92, 272 and 812 faces",
          {truncate, dual, truncate, dual, truncate, dual, truncate}}}};
    return all;
}

void ConstructionSteps::set(std::vector<Step> steps, std::size_t done) {
    solid_ = std::make_shared<Polyhedron>(construct(std::span(steps).first(done), max_drawn_faces));
    summary_ = summarise(*solid_);
    steps_ = std::move(steps);
    done_ = done;
}

void ConstructionSteps::add(Step step) {
    std::vector<Step> steps = steps_;
    steps.resize(done_);
    steps.push_back(step);
    set(std::move(steps), done_ + 1);
}

void ConstructionSteps::move(int by) {
    set(steps_, std::clamp(static_cast<int>(done_) + by, 0, static_cast<int>(steps_.size())));
}

} // namespace hexplanet
