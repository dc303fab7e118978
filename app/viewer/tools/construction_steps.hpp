#pragma once

#include "mesh/solids/construction.hpp"

#include <array>
#include <memory>

namespace hexplanet {

/// A chain of steps, and how far along it the user is.
class ConstructionSteps {
public:
    struct Plan {
        const char* name;
        const char* meaning;
        std::vector<Step> steps;
    };
    static const std::array<Plan, 2>& plans();

    /// These throw as construct() does, and then change nothing.
    void set(std::vector<Step> steps, std::size_t done);
    /// Replaces the steps that are still to come.
    void add(Step step);
    /// Stays within the chain.
    void move(int by);

    const std::vector<Step>& steps() const { return steps_; }
    std::size_t done() const { return done_; }
    const std::shared_ptr<const Polyhedron>& solid() const { return solid_; }
    const FaceSummary& summary() const { return summary_; }

private:
    std::vector<Step> steps_ = plans()[0].steps;
    std::size_t done_ = 0;
    std::shared_ptr<const Polyhedron> solid_ = std::make_shared<Polyhedron>(icosahedron_solid());
    FaceSummary summary_ = summarise(*solid_);
};

} // namespace hexplanet
