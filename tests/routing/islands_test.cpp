#include "helpers/dice.hpp"
#include "reference/graph.hpp"
#include "routing/islands.hpp"

#include <brigade/world.hpp>
#include <gtest/gtest.h>

namespace brigade::detail {
namespace {

struct IslandsTest : testing::Test {
    static constexpr std::uint32_t most_nodes = 24, most_links = 30;

    void SetUp() override {
        ASSERT_TRUE(graph.reserve_nodes(most_nodes) && graph.reserve_links(most_links) && islands.reserve(most_nodes));
        for (int count = 0; count < 3; ++count) add_node();
    }

    void add_node() {
        islands.on_node_added(graph.add_node({}));
        model.add_node({});
    }

    void join(std::uint32_t a, std::uint32_t b) {
        graph.add_link({a, b});
        model.add_link({a, b});
        islands.on_joined(a, b);
    }

    void part(std::uint32_t link) {
        const Link was = graph.link(link);
        graph.remove_link(link);
        model.remove_link(link);
        islands.on_parted(was.a, was.b);
    }

    Memory memory{Allocator{}};
    Graph graph{memory};
    Islands islands{memory, graph};
    reference::Graph model;
};

TEST(Islands, ACutBetweenTwoLargePartsIsSeenByEveryOrderAndQuery) {
    constexpr std::uint32_t length = 30'000;
    World world = World::create().value();
    ASSERT_TRUE(world.set_tile_map({.width = length}, std::vector<TileCost>(length, plain)));
    const NodeId west = world.node_id(0), east = world.node_id(length - 1);
    const WorkerId worker = world.add_worker({west}).value();
    RouteQuery query;
    for (const TileCost cost : {plain, wall, plain, wall}) {
        ASSERT_TRUE(world.set_tile({{length / 2, 0}, cost}));
        for (int order = 0; order < 40; ++order) {
            ASSERT_EQ(world.reachable(query, west, east).value(), cost == plain);
            ASSERT_EQ(world.command_move(worker, east).code, cost == plain ? Code::ok : Code::unreachable);
        }
    }
}

TEST_F(IslandsTest, AreKnownOnlyFromWhenTheyAreWorkedOutUntilTheyAreForgotten) {
    join(0, 1);
    EXPECT_FALSE(islands.known());
    islands.work_out();
    EXPECT_TRUE(islands.known() && islands.surely_together(0, 1));
    islands.forget();
    EXPECT_FALSE(islands.known());
}

TEST_F(IslandsTest, AreNotJoinedByLinksThatAreClosedOrOneWay) {
    graph.add_link({.a = 0, .b = 1, .closed = true});
    graph.add_link({.a = 0, .b = 2, .direction = Direction::a_to_b});
    islands.work_out();
    EXPECT_TRUE(islands.surely_apart(0, 1));
    EXPECT_TRUE(islands.surely_apart(0, 2));
}

TEST_F(IslandsTest, PartOnlyWithTheLastWayRound) {
    islands.work_out();
    join(0, 1);
    join(1, 2);
    join(2, 0);
    part(0);
    EXPECT_TRUE(islands.surely_together(0, 1));
    part(1);
    EXPECT_TRUE(islands.surely_apart(0, 1));
    EXPECT_TRUE(islands.surely_together(0, 2));
}

TEST_F(IslandsTest, EqualThePlainSearchUnderRandomEdits) {
    test::Dice dice(1);
    islands.work_out();
    for (int round = 0; round < 3000; ++round) {
        if (graph.nodes().count() < most_nodes && dice.one_in(60)) add_node();
        const std::uint32_t nodes = graph.nodes().count(), link = dice.below(nodes + 6);
        const std::uint32_t a = dice.below(nodes), b = (a + 1 + dice.below(nodes - 1)) % nodes;
        graph.links().has(link) ? part(link) : join(a, b);
        for (std::uint32_t pair = 0; pair < nodes * nodes; ++pair)
            ASSERT_EQ(islands.surely_together(pair / nodes, pair % nodes), model.reaches(pair / nodes, pair % nodes));
    }
}

} // namespace
} // namespace brigade::detail
