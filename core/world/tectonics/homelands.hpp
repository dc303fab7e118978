#pragma once

#include "world/noise/noise.hpp"
#include "world/tectonics/curves.hpp"
#include "world/tectonics/survey.hpp"

namespace hexplanet {

/// Gives each of a wanted number of continents a part of the globe, with sea along their borders.
class Homelands {
public:
    /// Each attempt is another layout, and a firmer one, that leaves less to plates and noise.
    static constexpr int attempts = 24;

    Homelands(std::string_view seed, int count, int attempt);

    /// Whether the land is that many great masses, and would be if the sea stood a little higher or
    /// lower.
    bool are_met_by(const Survey& survey) const;

    /// Raises or lowers each, so that none goes short of land. It takes the ground and the homeland
    /// of each point of a sample that may be dry, and the level at which the sea stands.
    void share_out(std::span<const float> ground, std::span<const float> homeland, float shore);

    template <class L>
    struct Claim {
        typename L::Float homeland{};
        /// Roughly, in radians.
        typename L::Float to_border{};
    };

    /// Heaps up the ground in the middle of each.
    template <class L, class Float>
    HEXPLANET_KERNEL Claim<L> shape(const typename Noise<L>::Point& point, Float& ground) const {
        using C = Curves<L>;
        Claim<L> claim;
        Float nearest = C::all(-9);
        Float second = nearest;
        Float lift{};
        for (std::size_t k = 0; k < all_.size(); ++k) {
            const Float closeness = point.dot(all_[k].centre) + all_[k].advantage;
            claim.homeland = closeness > nearest ? C::all(float(k)) : claim.homeland;
            lift = closeness > nearest ? C::all(all_[k].lift) : lift;
            second = C::max(second, C::min(nearest, closeness));
            nearest = C::max(nearest, closeness);
        }
        claim.to_border = (nearest - second) * (1 / spacing_);
        const Float heap = all_.size() == 1 ? nearest : claim.to_border * (2.2F / spacing_);
        ground = freedom_ * ground + 0.9F * heap + lift * C::step(0, 0.03F, claim.to_border);
        return claim;
    }

private:
    struct Homeland {
        glm::vec3 centre{};
        /// The more, the larger it is.
        float advantage = 0;
        float lift = 0;
    };

    std::vector<Homeland> all_;
    /// The usual distance between neighbouring centres.
    float spacing_;
    /// The share of its own lie that the ground keeps.
    float freedom_;
};

} // namespace hexplanet
