#include "world/water/channels.hpp"

#include "world/water/rivers.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace hexplanet {
namespace {

/// The last cell that `further` leads to. It shortens the way for the next time.
Cell end_of(Cell cell, std::unordered_map<Cell, Cell>& further) {
    Cell end = cell;
    while (further.contains(end)) {
        end = further[end];
    }
    while (cell != end) {
        cell = std::exchange(further[cell], end);
    }
    return end;
}

bool passes_through(const FlowNetwork& network, Cell from, Cell cell) {
    while (from != cell && network.drains(from)) {
        from = network.next(from);
    }
    return from == cell;
}

} // namespace

Channels::Channels(const Grid& grid, const Heights& elevation_m,
                   std::span<const std::vector<Cell>> runs)
    : elevation_m_(elevation_m), runs_(runs) {
    for (std::size_t later = runs.size(); later-- > 0;) {
        const std::vector<Cell>& run = runs[later];
        for (std::size_t k = run.size(); k-- > 0;) {
            const Cell from = run[k];
            const bool is_last = k + 1 == run.size();
            if (!grid.contains(from) ||
                (!is_last && std::ranges::count(grid.neighbours(from), run[k + 1]) == 0)) {
                throw std::invalid_argument(
                    fmt::format("a river's channel breaks off at cell {}", from.id));
            }
            if (!is_last && elevation_m[from] > 0 && elevation_m[run[k + 1]] <= elevation_m[from]) {
                ranks_from_[from].push_back(links_.size());
                links_.push_back({from, run[k + 1]});
            }
        }
    }
}

/// Makes all the links that agree with each other, and then opens each loop that they close with
/// the rest of the network.
class Channels::Untangler {
public:
    Untangler(const Channels& channels, FlowNetwork& network, CellWords& scratch)
        : channels_(channels), network_(network), marks_(scratch) {
        std::ranges::fill(marks_.values, 0);
        std::unordered_map<Cell, Cell> further;
        std::optional<Cell> lowest;
        for (const auto [from, to] : channels.links_) {
            if (!further.contains(from) && end_of(to, further) != from) {
                further[from] = to;
                lowest = network.drains(from) ? lowest : from;
                natural_[from] = network.drains(from) ? network.next(from) : to;
                network.link_to(from, to);
            }
        }
        // A dry planet's water now ends where the channel does, which is just as low.
        if (lowest) {
            network.link_across(end_of(*lowest, further), -1);
        }
    }

    void drain(Cell cell, Progress& progress) {
        while (true) {
            progress.check();
            ++round_;
            const std::optional<Cell> in_loop = stuck_at(cell);
            if (!in_loop) {
                return;
            }
            open_loop(*in_loop);
        }
    }

private:
    /// A cell's mark is this, or else the last round in which its water was found to be stuck.
    static constexpr std::uint32_t drained = 0xFFFFFFFF;

    bool is_held(Cell cell) const { return natural_.contains(cell); }

    /// Where the way from a cell meets itself, or one that was stuck earlier in this round.
    std::optional<Cell> stuck_at(Cell first) {
        Cell cell = first;
        for (; marks_[cell] < round_ && network_.drains(cell); cell = network_.next(cell)) {
            marks_[cell] = round_;
        }
        if (marks_[cell] == round_) {
            return cell;
        }
        for (; first != cell; first = network_.next(first)) {
            marks_[first] = drained;
        }
        return std::nullopt;
    }

    void open_loop(Cell first) {
        std::size_t weakest = 0;
        Cell cell = first;
        do {
            const Cell next = network_.next(cell);
            if (is_held(cell)) {
                if (!is_held(next) && lead_away(next)) {
                    return;
                }
                if (natural_[cell] != next) {
                    weakest = std::max(weakest, *channels_.link_followed(network_, cell));
                }
            }
            cell = next;
        } while (cell != first);
        const Cell loser = channels_.links_[weakest].from;
        network_.link_to(loser, natural_[loser]);
        natural_.erase(loser);
    }

    /// Gives a channel's end another way out, if one leads over level ground.
    bool lead_away(Cell end) {
        const Heights& elevation_m = channels_.elevation_m_;
        std::unordered_map<Cell, Cell> came_from{{end, end}};
        std::vector<Cell> reached{end};
        for (std::size_t k = 0; k < reached.size(); ++k) {
            for (Cell next : network_.grid().neighbours(reached[k])) {
                if (elevation_m[next] > elevation_m[end] ||
                    !came_from.emplace(next, reached[k]).second) {
                    continue;
                }
                if (!stuck_at(next)) {
                    for (; next != end; next = came_from[next]) {
                        network_.link_to(came_from[next], next);
                        marks_[came_from[next]] = drained;
                    }
                    return true;
                }
                if (elevation_m[next] == elevation_m[end] && !is_held(next)) {
                    reached.push_back(next);
                }
            }
        }
        return false;
    }

    const Channels& channels_;
    FlowNetwork& network_;
    CellWords& marks_;
    /// The cells that are held to a channel, and where each drained before.
    std::unordered_map<Cell, Cell> natural_;
    std::uint32_t round_ = 0;
};

void Channels::lay(FlowNetwork& network, CellWords& scratch, Progress& progress) const {
    if (links_.empty()) {
        return;
    }
    Untangler untangler(*this, network, scratch);
    for (const Link& link : links_) {
        untangler.drain(link.from, progress);
    }
    mend(network);
}

void Channels::mend(FlowNetwork& network) const {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
        for (std::size_t rank = 0; rank < links_.size(); ++rank) {
            const auto [from, to] = links_[rank];
            if (network.drains(from) &&
                link_followed(network, from).value_or(links_.size()) > rank &&
                !passes_through(network, to, from)) {
                network.link_to(from, to);
                has_changed = true;
            }
        }
    }
}

std::optional<std::size_t> Channels::link_followed(const FlowNetwork& network, Cell cell) const {
    if (const auto ranks = ranks_from_.find(cell); ranks != ranks_from_.end()) {
        for (const std::size_t rank : ranks->second) {
            if (network.flows_into(cell, links_[rank].to)) {
                return rank;
            }
        }
    }
    return std::nullopt;
}

void Channels::feed(const FlowNetwork& network, CellWords& flow) const {
    const std::uint32_t least = river_threshold(network.grid());
    for (const std::vector<Cell>& run : runs_) {
        for (Cell cell : run) {
            for (; network.drains(cell) && flow[cell] < least; cell = network.next(cell)) {
                flow[cell] = least;
            }
        }
    }
}

} // namespace hexplanet
