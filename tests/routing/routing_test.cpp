#include "helpers/dice.hpp"
#include "helpers/test_allocator.hpp"
#include "reference/graph.hpp"
#include "routing/graph.hpp"
#include "routing/routes.hpp"

#include <gmock/gmock.h>

namespace brigade::detail {
namespace {

/// The same graph in the engine and in the reference model.
struct Routing : testing::Test {
    static constexpr std::uint32_t most_nodes = 70, most_links = 700;

    void SetUp() override {
        ASSERT_TRUE(graph.reserve_nodes(most_nodes) && graph.reserve_links(most_links));
        ASSERT_TRUE(routes.reserve(most_nodes, most_links));
    }

    void start_over(std::uint32_t nodes) {
        graph.clear();
        routes.clear();
        model = reference::Graph();
        for (std::uint32_t i = 0; i < nodes; ++i) {
            graph.add_node({});
            model.add_node({});
        }
    }

    void link(std::uint32_t a, std::uint32_t b, std::uint32_t length_mm) {
        graph.add_link({a, b, 1, length_mm});
        model.add_link({a, b, 1, length_mm});
    }

    std::uint32_t next_link(std::uint32_t from, std::uint32_t goal) const {
        return routes.exit(from, routes.find_way(from, goal)).link;
    }

    void expect_the_models_routes_to(std::uint32_t goal) {
        ASSERT_TRUE(routes.prepare(goal));
        const std::vector<std::uint64_t> distances = model.distances_to(goal);
        for (std::uint32_t from = 0; from < graph.nodes().count(); ++from) {
            if (from == goal || !model.reaches(from, goal)) continue;
            ASSERT_EQ(next_link(from, goal), model.next_link(from, goal)) << from << " to " << goal;
            std::uint64_t travel_mm = 0;
            routes.for_each_hop(from, goal, [&](const Hop& hop) { travel_mm += graph.link(hop.link).travel_mm; });
            ASSERT_EQ(travel_mm, distances[from]) << from << " to " << goal;
        }
    }

    test::TestAllocator allocator;
    Memory memory{allocator.hooks()};
    Graph graph{memory};
    Routes routes{memory, graph};
    reference::Graph model;
};

TEST_F(Routing, ATieGoesToTheLowestLinkAtTheNodeThatIsLeft) {
    start_over(4);
    link(1, 3, 10);
    link(0, 2, 10);
    link(2, 3, 10);
    link(0, 1, 10);
    ASSERT_TRUE(routes.prepare(3) && routes.prepare(0));
    EXPECT_EQ(next_link(0, 3), 1U);
    EXPECT_EQ(next_link(3, 0), 0U);
}

TEST_F(Routing, AnEditOutdatesRoutesUntilTheNextUpdate) {
    start_over(2);
    link(0, 1, 10);
    ASSERT_TRUE(routes.prepare(1));
    link(0, 1, 5);
    EXPECT_FALSE(routes.ready(1));
    ASSERT_TRUE(routes.update());
    EXPECT_EQ(next_link(0, 1), 1U);
}

TEST_F(Routing, ADestinationThatFindsNoMemoryIsNotLeftWanted) {
    start_over(2);
    link(0, 1, 10);
    allocator.allow(0);
    EXPECT_FALSE(routes.prepare(1));
    EXPECT_TRUE(routes.update());
    allocator.allow_all();
    expect_the_models_routes_to(1);
}

TEST_F(Routing, EqualsThePlainSearchOnRandomGraphsAsTheyGrow) {
    test::Dice dice(1);
    for (int round = 0; round < 60 && !HasFailure(); ++round) {
        const std::uint32_t nodes = 1 + dice.up_to(most_nodes - 1), hubs = dice.up_to(nodes);
        const std::uint32_t longest = round % 2 == 0 ? 3 : unlimited;
        start_over(nodes);
        for (std::uint32_t left = dice.up_to(most_links); left > 0; --left) {
            const std::uint32_t a = dice.below(hubs), b = (a + 1 + dice.below(nodes - 1)) % nodes;
            link(a, b, dice.up_to(longest));
            if (dice.one_in(20) || left == 1) expect_the_models_routes_to(dice.below(nodes));
        }
    }
}

} // namespace
} // namespace brigade::detail
