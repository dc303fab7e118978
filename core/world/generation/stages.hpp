// Generation is a list of stages. Each says what it reads, so a change redoes only what follows
// from it.
#pragma once

#include "base/threads/cell_runs.hpp"

#include <hexplanet/world.hpp>

namespace hexplanet {

/// In the order in which they run.
enum class Stage : std::uint8_t { terrain, climate, water, regions, tiles, colours };
inline constexpr std::size_t stage_count = 6;

class Stages {
public:
    constexpr Stages(std::initializer_list<Stage> stages = {}) {
        for (const Stage stage : stages) {
            add(stage);
        }
    }
    static constexpr Stages all() {
        Stages every;
        every.bits_ = (1U << stage_count) - 1;
        return every;
    }

    constexpr void add(Stage stage) { bits_ |= 1U << static_cast<unsigned>(stage); }
    constexpr void add(Stages others) { bits_ |= others.bits_; }
    constexpr bool has_any(Stages others) const { return (bits_ & others.bits_) != 0; }
    constexpr bool has(Stage stage) const { return has_any({stage}); }
    friend constexpr bool operator==(Stages, Stages) = default;

private:
    unsigned bits_ = 0;
};

/// One step of generate(). It leaves the planet with only the part of the recipe that it reads.
void run_stage(Stage stage, const Recipe& recipe, Planet& planet, ProgressSlice slice);

/// Those whose results for one recipe do not hold for another.
Stages stale_stages(const Recipe& from, const Recipe& to);

/// Whether two recipes give the same heights, climate and water.
inline bool keeps_land(const Recipe& from, const Recipe& to) {
    return !stale_stages(from, to).has_any({Stage::terrain, Stage::climate, Stage::water});
}

/// What is still of use in a world once its weather must change: at most its heights, plates,
/// regions and colours, which take a third of its memory.
class Groundwork {
public:
    /// Keeps what holds for `wanted`; nothing, of another generator's world.
    Groundwork(const World& world, const Recipe& wanted);

    bool has_land_of(const Recipe& recipe) const;
    /// As remake_world(), for the wanted recipe or any whose land it has.
    World remake(const Recipe& recipe, const Edits& edits, Progress& progress) &&;

private:
    Stages stale_for(const Recipe& recipe) const;

    Planet planet_;
    Stages missing_;
};

/// The settled world of a recipe and edits. It takes from `earlier`, which may be null, all that
/// the recipe leaves as it was. Another generator's planet stays that generator's if keeps_land(),
/// and is otherwise made anew. Throws as make_world().
World remake_world(const World* earlier, const Recipe& recipe, const Edits& edits,
                   Progress& progress);

} // namespace hexplanet
