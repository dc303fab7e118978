#pragma once

#include <hexplanet/grid.hpp>

#include <cstdlib>
#include <memory>
#include <optional>
#include <vector>

namespace hexplanet {

/// The end of a route that a search spreads from.
enum class End : std::uint8_t { start, goal };

constexpr End other(End end) {
    return end == End::start ? End::goal : End::start;
}

/// All that a search stores for a cell: in which query it was seen, which end claimed it, and the
/// link to the cell that it was claimed from. Costs are kept only for the cells in a queue.
class RouteMarks {
public:
    using Mark = std::uint16_t;

    explicit RouteMarks(const Grid& grid);

    const Grid& grid() const { return grid_; }
    /// Makes every cell unseen.
    void begin_query();

    /// Lower marks are left from earlier queries. By itself, it marks a cell that is blocked.
    Mark seen() const { return seen_; }
    /// Adding k says that the cell was claimed from `inner_steps()[k]` ids before it.
    Mark claim_by(End end) const { return seen_ + link_count * (1 + static_cast<int>(end)); }
    static bool holds(Mark mark, Mark claim) {
        return static_cast<Mark>(mark - claim) < link_count;
    }
    Mark* data() { return marks_.get(); }

    bool is_seen(Cell cell) const { return marks_.get()[cell.id] >= seen_; }
    bool is_claimed_by(End end, Cell cell) const {
        return holds(marks_.get()[cell.id], claim_by(end));
    }
    /// `parent` is a neighbour or, for the end's own cell, `cell` itself.
    void claim(End end, Cell cell, Cell parent);
    /// The cell that a claimed one was claimed from; nothing for an end's own cell.
    std::optional<Cell> parent(Cell cell) const {
        const int link = marks_.get()[cell.id] % link_count;
        if (link == no_link) {
            return std::nullopt;
        }
        return link < first_neighbour_link ? Cell{cell.id - inner_steps()[link]}
                                           : grid_.neighbours(cell)[link - first_neighbour_link];
    }
    /// The cells from a claimed one back to its end.
    std::vector<Cell> trail_from(Cell cell) const;

    /// Whether a cell's neighbours all lie on its own sheet.
    bool is_inner(Cell cell) const {
        const auto n = static_cast<std::uint32_t>(grid_.n());
        const std::uint32_t r = cell.id % n;
        const std::uint32_t s = cell.id / n % (2 * n);
        return r != 0 && r != n - 1 && s != 0 && s != 2 * n - 1;
    }
    /// What an inner cell adds to its id, modulo 2³², for each neighbour's.
    std::array<std::uint32_t, 6> inner_steps() const {
        const auto n = static_cast<std::uint32_t>(grid_.n());
        return {1, n + 1, n, 0U - 1, 0U - n - 1, 0U - n};
    }

private:
    /// Six links are inner steps, the next six are indices of neighbours, and the last is none.
    static constexpr int first_neighbour_link = 6;
    static constexpr int link_count = 16;
    static constexpr int no_link = link_count - 1;
    static constexpr int marks_per_query = 4 * link_count;

    struct Free {
        void operator()(Mark* marks) const { std::free(marks); }
    };
    void allocate();

    Grid grid_;
    std::unique_ptr<Mark, Free> marks_;
    Mark seen_ = 0;
};

} // namespace hexplanet
