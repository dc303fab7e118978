// Far routes on two million cells, against Boost.Graph when it is installed.
#include "world/routes/route_testing.hpp"

#ifdef HEXPLANET_HAS_BOOST
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#endif

#include <chrono>

namespace hexplanet {
namespace {

constexpr int n = 449;
constexpr std::size_t query_count = 12;

struct Query {
    Cell from;
    Cell to;
};

/// Random pairs of open cells, at least half as far apart as the poles, that a route joins.
std::vector<Query> far_queries(const Planet& planet, std::mt19937& random) {
    std::vector<Query> queries;
    while (queries.size() < query_count) {
        const Cell from{random() % planet.grid.size()};
        const Cell to{random() % planet.grid.size()};
        if (planet.cost(from) && 2 * planet.grid.distance(from, to) >= 3 * n &&
            find_route(planet, from, to)) {
            queries.push_back({from, to});
        }
    }
    return queries;
}

struct Contender {
    std::string name;
    std::function<double(Query)> cost;
    double total_ms = 0;
};

#ifdef HEXPLANET_HAS_BOOST
/// Searches a graph that is built beforehand, reuses its arrays, and stops at the goal.
class BoostRoutes {
public:
    explicit BoostRoutes(const Planet& planet)
        : grid_(planet.grid), costs_(grid_.size()), ranks_(grid_.size()), parents_(grid_.size()),
          colours_(grid_.size()) {
        std::vector<std::pair<Id, Id>> edges;
        std::vector<Edge> weights;
        for (Id id = 0; id < grid_.size(); ++id) {
            for (const Cell next : grid_.neighbours(Cell{id})) {
                if (const auto cost = planet.cost(next); cost && planet.cost(Cell{id})) {
                    edges.emplace_back(id, next.id);
                    weights.push_back({*cost});
                }
            }
        }
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), weights.begin(),
                       grid_.size());
    }

    double dijkstra(Query query) {
        return until_arrival(query, [&] {
            boost::dijkstra_shortest_paths(
                graph_, query.from.id, parents_.data(), CostMap(costs_.data()),
                get(&Edge::cost, graph_), get(boost::vertex_index, graph_), std::less<>(),
                std::plus<>(), HUGE_VAL, 0.0,
                StopAt<boost::default_dijkstra_visitor>{{}, query.to.id}, colours_.data());
        });
    }

    double a_star(Query query) {
        // The cheapest tile costs 1.
        const auto steps_left = [&](Id id) -> double { return grid_.distance(Cell{id}, query.to); };
        return until_arrival(query, [&] {
            boost::astar_search(graph_, query.from.id, steps_left,
                                StopAt<boost::default_astar_visitor>{{}, query.to.id},
                                parents_.data(), CostMap(ranks_.data()), CostMap(costs_.data()),
                                get(&Edge::cost, graph_), get(boost::vertex_index, graph_),
                                colours_.data(), std::less<>(), std::plus<>(), HUGE_VAL, 0.0);
        });
    }

private:
    using Id = std::uint32_t;
    struct Edge {
        double cost;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                     boost::no_property, Id, Id>;
    using CostMap = boost::iterator_property_map<double*, boost::typed_identity_property_map<Id>>;
    struct Arrived : std::exception {};
    template <class Visitor>
    struct StopAt : Visitor {
        Id goal;
        void examine_vertex(Id id, const Graph& /*graph*/) const {
            if (id == goal) {
                throw Arrived();
            }
        }
    };

    double until_arrival(Query query, const std::function<void()>& search) {
        try {
            search();
        } catch (const Arrived&) {
            return costs_[query.to.id];
        }
        return HUGE_VAL;
    }

    Grid grid_;
    Graph graph_;
    std::vector<double> costs_;
    std::vector<double> ranks_;
    std::vector<Id> parents_;
    std::vector<boost::default_color_type> colours_;
};
#endif

/// Returns whether every contender found the same costs.
bool compare(const std::string& title, const std::vector<double>& tile_costs) {
    std::mt19937 random(1);
    Planet planet = random_land(n, tile_costs, random);
    std::generate(planet.obstacles.begin(), planet.obstacles.end(),
                  [&] { return random() % 4 == 0; });
    RouteSolver solver(planet.grid);
    const StepCost own_cost = [&](Cell, Cell to) { return planet.cost(to); };
    std::vector<Contender> contenders{
        {"hexplanet", [&](Query q) { return solver.route(planet, q.from, q.to).value().cost; }},
        {"hexplanet, cost function",
         [&](Query q) { return solver.route(q.from, q.to, own_cost).value().cost; }}};
#ifdef HEXPLANET_HAS_BOOST
    BoostRoutes peer(planet);
    contenders.push_back({"Boost.Graph Dijkstra", [&](Query q) { return peer.dijkstra(q); }});
    contenders.push_back({"Boost.Graph A*", [&](Query q) { return peer.a_star(q); }});
#endif

    bool agree = true;
    for (const Query query : far_queries(planet, random)) {
        std::vector<double> costs;
        for (Contender& contender : contenders) {
            const auto start = std::chrono::steady_clock::now();
            costs.push_back(contender.cost(query));
            const std::chrono::duration<double, std::milli> taken =
                std::chrono::steady_clock::now() - start;
            contender.total_ms += taken.count();
            agree = agree && std::abs(costs.back() - costs.front()) <= 1e-12 * costs.front();
        }
    }
    fmt::print("{:40}{:>12}{:>10}\n", title, "ms a route", "ratio");
    for (const Contender& contender : contenders) {
        fmt::print("  {:38}{:12.1f}{:9.1f}x\n", contender.name, contender.total_ms / query_count,
                   contender.total_ms / contenders.front().total_ms);
    }
    return agree;
}

} // namespace
} // namespace hexplanet

int main() try {
    using hexplanet::compare;
    fmt::print("Far routes at N = {}, 25% blocked, one thread\n", hexplanet::n);
    const bool agree = compare("costs 1 to 5", {1, 2, 3, 4, 5}) &&
                       compare("costs 1 to 5 that seldom tie", {1, 1.731, 2.913, 4.177, 4.999});
    if (!agree) {
        fmt::print(stderr, "the routes' costs differ\n");
    }
    return agree ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
