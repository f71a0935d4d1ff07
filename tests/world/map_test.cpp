#include "helpers/level.hpp"

#include <gmock/gmock.h>

namespace brigade::test {
namespace {

TEST(Map, ALinkWithNoLengthGetsTheStraightLineRoundedUp) {
    Level level;
    const auto length_to = [&](Position end) { return level[level.link(level.home, level.node(end), 0)].length_mm; };
    EXPECT_EQ(length_to({2000, -3000, 6000}), 7000U);
    EXPECT_EQ(length_to({1, 0, 1}), 2U);
    EXPECT_EQ(length_to({}), 1U);
}

TEST(Map, ALinkNeedsTwoDifferentNodesAndSomeCapacity) {
    Level level;
    EXPECT_EQ(level.world.add_link({level.home, level.home}).code(), Code::invalid);
    EXPECT_EQ(level.world.add_link({level.home, NodeId{}}).code(), Code::invalid);
    EXPECT_EQ(level.world.add_link({level.home, level.node(), 0}).code(), Code::invalid);
}

TEST(Map, RouteLengthFollowsTheGraphAsItGrows) {
    Level level;
    RouteQuery query;
    const NodeId middle = level.road(300), end = level.node();
    EXPECT_EQ(level.world.route_length(query, end, end).value(), 0U);
    EXPECT_EQ(level.world.route_length(query, level.home, end).code(), Code::unreachable);
    level.link(middle, end, 400);
    EXPECT_EQ(level.world.route_length(query, level.home, end).value(), 700U);
    level.link(level.home, end, 650);
    EXPECT_EQ(level.world.route_length(query, level.home, end).value(), 650U);
}

TEST(Map, OneQueryServesSeveralWorlds) {
    RouteQuery query;
    for (const std::uint32_t length_mm : {300, 500}) {
        Level level;
        EXPECT_EQ(level.world.route_length(query, level.home, level.road(length_mm)).value(), length_mm);
    }
}

TEST(Map, ANewGraphMakesNodeIdsStaleAndLeavesThingsAtTheirNodeNumber) {
    Level level;
    const WorkerId worker = level.worker();
    const NodeDesc nodes[] = {{{5, 6, 7}, 8}};
    level.world.set_graph(nodes, {}).or_abort();
    EXPECT_EQ(level.world.node(level.home).code(), Code::invalid);
    EXPECT_EQ(level.world.command_move(worker, level.home).code, Code::invalid);
    EXPECT_EQ(level.world.node(level[worker].node).value(), (NodeInfo{{5, 6, 7}, 8}));
}

TEST(Map, ANewGraphIsRefusedWhileAWorkerHasAnOrderOrANodeInUseWouldGo) {
    Level level;
    const NodeDesc nodes[2];
    const WorkerId walker = level.walker(level.road(100));
    EXPECT_EQ(level.world.set_graph(nodes, {}).code, Code::state);
    level.ticks_until_idle(walker);
    EXPECT_EQ(level.world.set_graph({nodes, 1}, {}).code, Code::state);
    EXPECT_EQ(level.world.set_graph(nodes, {}).code, Code::ok);
}

TEST(Map, ANewGraphIsRefusedIfALinkEndsOutsideIt) {
    Level level;
    const NodeDesc nodes[2];
    const GraphLink links[] = {{0, 2}};
    EXPECT_EQ(level.world.set_graph(nodes, links).code, Code::invalid);
    EXPECT_EQ(level.world.node_id(0), level.home);
}

} // namespace
} // namespace brigade::test
