#include "world/regions/region_mending.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace hexplanet {
namespace {

using Regions = CellArray<std::uint8_t>;

/// The connected pieces of the regions, found among stretches: cells in one row and one region.
class Pieces {
public:
    Pieces(const Grid& grid, const Regions& regions) {
        const std::size_t n = grid.n();
        for (std::size_t id = 0; id < grid.size();) {
            starts_.push_back(Cell{id});
            const std::size_t row_end = id < grid.south_pole().id ? (id / n + 1) * n : id + 1;
            const std::uint8_t region = regions.values[id];
            while (id < row_end && regions.values[id] == region) {
                ++id;
            }
        }
        parents_.resize(starts_.size());
        std::iota(parents_.begin(), parents_.end(), 0);
        starts_.push_back(Cell{grid.size()});
        // Of two stretches that touch, one touches the other with an end.
        for (std::size_t i = 0; i < stretches(); ++i) {
            for (const Cell end : {first(i), Cell{starts_[i + 1].id - 1}}) {
                for (const Cell neighbour : grid.neighbours(end)) {
                    if (regions[neighbour] == regions[end]) {
                        const std::size_t other = piece_at(neighbour);
                        parents_[piece_of(i)] = other;
                    }
                }
            }
        }
    }

    std::size_t stretches() const { return parents_.size(); }
    Cell first(std::size_t stretch) const { return starts_[stretch]; }
    int length(std::size_t stretch) const {
        return static_cast<int>(starts_[stretch + 1].id - starts_[stretch].id);
    }
    /// A piece is named by one of its stretches.
    std::size_t piece_of(std::size_t stretch) {
        while (parents_[stretch] != stretch) {
            stretch = parents_[stretch] = parents_[parents_[stretch]];
        }
        return stretch;
    }
    std::size_t piece_at(Cell cell) {
        return piece_of(std::upper_bound(starts_.begin(), starts_.end(), cell) - starts_.begin() -
                        1);
    }

private:
    std::vector<Cell> starts_;
    std::vector<std::size_t> parents_;
};

/// Whether a cell's neighbours in its own region stay joined without it.
bool can_leave(const Grid& grid, const Regions& regions, Cell cell) {
    const Around<Cell> ring = grid.neighbours(cell);
    int changes = 0;
    for (std::size_t k = 0, before = ring.size() - 1; k < ring.size(); before = k++) {
        changes += (regions[ring[k]] == regions[cell]) != (regions[ring[before]] == regions[cell]);
    }
    return changes <= 2;
}

/// For each taker and giver, at [taker * count + giver], the cell that the giver can best spare.
/// Ties are drawn by lot, so that a hand-over that leads nowhere is not tried for ever.
std::vector<std::optional<Cell>> offers(const Grid& grid, const Regions& regions, std::size_t count,
                                        std::minstd_rand& random) {
    std::vector<std::optional<Cell>> cells(count * count);
    std::vector<std::size_t> merits(cells.size());
    for (Cell cell; grid.contains(cell); ++cell.id) {
        const Around<Cell> ring = grid.neighbours(cell);
        for (const Cell taker : ring) {
            if (regions[taker] == regions[cell] || !can_leave(grid, regions, cell)) {
                continue;
            }
            const std::size_t contact = std::ranges::count_if(
                ring, [&](Cell other) { return regions[other] == regions[taker]; });
            const std::size_t merit = 100 * contact + random() % 150;
            const std::size_t pair = regions[taker] * count + regions[cell];
            if (merit > merits[pair]) {
                merits[pair] = merit;
                cells[pair] = cell;
            }
        }
    }
    return cells;
}

/// Passes one cell along each border between the largest region within reach and `needy`.
void feed(const Grid& grid, Regions& regions, std::vector<int>& sizes, std::size_t needy,
          std::minstd_rand& random) {
    const std::size_t count = sizes.size();
    const std::vector<std::optional<Cell>> offered = offers(grid, regions, count, random);
    std::vector<std::size_t> takers(count, count);
    std::vector<std::size_t> reached{takers[needy] = needy};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const std::size_t first = random() % count;
        for (std::size_t k = 0; k < count; ++k) {
            const std::size_t giver = (first + k) % count;
            if (takers[giver] == count && offered[reached[i] * count + giver]) {
                takers[giver] = reached[i];
                reached.push_back(giver);
            }
        }
    }
    std::size_t giver = std::ranges::max(reached, {}, [&](std::size_t k) { return sizes[k]; });
    for (; giver != needy; giver = takers[giver]) {
        const std::optional<Cell> cell = offered[takers[giver] * count + giver];
        if (!cell || sizes[giver] == 1 || !can_leave(grid, regions, *cell)) {
            return;
        }
        regions[*cell] = static_cast<std::uint8_t>(takers[giver]);
        --sizes[giver];
        ++sizes[takers[giver]];
    }
}

} // namespace

std::vector<int> absorb_exclaves(const Grid& grid, Regions& regions, int count) {
    Pieces pieces(grid, regions);
    std::vector<int> piece_sizes(pieces.stretches());
    std::vector<std::size_t> mainlands(count);
    std::vector<int> sizes(count);
    for (std::size_t i = 0; i < pieces.stretches(); ++i) {
        const std::size_t piece = pieces.piece_of(i);
        const std::uint8_t region = regions[pieces.first(i)];
        piece_sizes[piece] += pieces.length(i);
        if (piece_sizes[piece] > sizes[region]) {
            sizes[region] = piece_sizes[piece];
            mainlands[region] = piece;
        }
    }

    constexpr std::uint8_t unclaimed = 255;
    std::vector<Cell> strays;
    for (std::size_t i = 0; i < pieces.stretches(); ++i) {
        if (pieces.piece_of(i) != mainlands[regions[pieces.first(i)]]) {
            for (int k = 0; k < pieces.length(i); ++k) {
                regions[strays.emplace_back(pieces.first(i).id + k)] = unclaimed;
            }
        }
    }
    while (!strays.empty()) {
        std::erase_if(strays, [&](Cell stray) {
            for (const Cell neighbour : grid.neighbours(stray)) {
                if (regions[neighbour] != unclaimed) {
                    ++sizes[regions[stray] = regions[neighbour]];
                    return true;
                }
            }
            return false;
        });
    }
    return sizes;
}

void even_out(const Grid& grid, Regions& regions, std::vector<int> sizes) {
    // A region that caught no cell's centre takes one from a region with cells to spare.
    for (std::size_t empty = 0; empty < sizes.size(); ++empty) {
        for (Cell cell; sizes[empty] == 0 && grid.contains(cell); ++cell.id) {
            if (sizes[regions[cell]] > 1 && can_leave(grid, regions, cell)) {
                --sizes[regions[cell]];
                regions[cell] = static_cast<std::uint8_t>(empty);
                sizes[empty] = 1;
            }
        }
    }
    std::minstd_rand random(sizes.size());
    constexpr int most_rounds = 2000;
    for (int round = 0; round < most_rounds; ++round) {
        const auto [least, most] = std::minmax_element(sizes.begin(), sizes.end());
        if (*most <= *least + 1 || 10 * *most <= 13 * *least) {
            return;
        }
        std::size_t needy = random() % sizes.size();
        while (sizes[needy] != *least) {
            needy = (needy + 1) % sizes.size();
        }
        feed(grid, regions, sizes, needy, random);
    }
}

} // namespace hexplanet
