#pragma once

#include "helpers/dice.hpp"
#include "helpers/maps.hpp"
#include "helpers/test_allocator.hpp"
#include "routing/planner.hpp"

#include <vector>

namespace brigade::test {

/// A graph and its planner, which hears of every edit, beside a plain Dijkstra to compare it with.
class PlannerRig {
public:
    using Links = std::vector<std::uint32_t>;

    explicit PlannerRig(std::uint64_t seed) : dice(seed) {}

    std::uint32_t add_node(Position position = {});
    void add_link(const GraphLink& desc);
    void remove_link(std::uint32_t link);
    void remove_node(std::uint32_t node);
    void add_tiles(const TileMap& map, bool diagonals = true);
    /// Makes a wall of an open tile, or the other way round.
    void flip_tile(int x, int y);

    std::uint32_t any_node();
    /// With a cost up to `dearest`, and sometimes one-way or closed.
    GraphLink odd_link(std::uint32_t a, std::uint32_t b);
    void edit_at_random();

    /// The distance from each node, or `largest_u64`.
    [[nodiscard]] std::vector<std::uint64_t> distances_to(std::uint32_t goal) const;
    void expect_route(const std::vector<std::uint64_t>& distances, std::uint32_t from, detail::Found found,
                      std::span<const detail::Hop> hops) const;
    /// Compares routes from random nodes to one random goal.
    void check_routes(int count);
    void check_plans(int count);
    void check_nearest();

    Dice dice;
    std::uint32_t dearest = 3;
    std::uint32_t one_way_odds = 6; ///< 0 for none.
    TestAllocator allocator;        ///< Of the planner and the scratch, not of the graph.
    detail::Memory graph_memory{{}}, memory{allocator.hooks()};
    detail::Graph graph{graph_memory};
    detail::Planner planner{memory, graph};
    detail::PlanScratch scratch{memory};

private:
    void note_ends(std::uint32_t link);
    void join_tiles(int x, int y, int right, int down);
    [[nodiscard]] Links links_at(std::uint32_t node) const;
    std::uint32_t add_trail(std::uint32_t last);
    std::uint32_t node_near(std::uint32_t node);

    TileMap map_;
    std::vector<std::uint32_t> tile_nodes_;
    bool diagonals_ = true;
};

} // namespace brigade::test
