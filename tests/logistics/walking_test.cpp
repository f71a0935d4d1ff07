#include "helpers/level.hpp"

#include <gmock/gmock.h>

namespace brigade::test {
namespace {

TEST(Walking, AWorkerEntersALinkOnOneTickAndAdvancesFromTheNext) {
    Level level;
    const WorkerId walker = level.walker(level.road(1000), 30);
    EXPECT_EQ(level[walker].link, LinkId{});
    level.step();
    EXPECT_EQ(level[walker].link, level.world.link_id(0));
    EXPECT_EQ(level[walker].progress_mm, 0U);
    level.step(2);
    EXPECT_EQ(level[walker].progress_mm, 60U);
    EXPECT_EQ(level[walker].node, level.home);
}

TEST(Walking, ALinkTakesItsLengthOverTheSpeedRoundedUp) {
    Level level;
    EXPECT_EQ(level.ticks_until_idle(level.walker(level.road(1000), 100)), 1U + 10U);
    EXPECT_EQ(level.ticks_until_idle(level.walker(level.road(1001), 100)), 1U + 11U);
}

TEST(Walking, AMoveToWhereTheWorkerStandsTakesOneTick) {
    Level level;
    EXPECT_EQ(level.ticks_until_idle(level.walker(level.home)), 1U);
}

TEST(Walking, NobodyCrossesMoreThanOneLinkInATick) {
    Level level;
    const NodeId middle = level.road(1), end = level.node();
    level.link(middle, end, 1);
    EXPECT_EQ(level.ticks_until_idle(level.walker(end, 5000)), 1U + 2U);
}

TEST(Walking, TheRouteIsTheShortestAndNotTheOneWithFewestLinks) {
    Level level;
    const NodeId end = level.road(1000), bend = level.road(400);
    level.link(bend, end, 400);
    const WorkerId walker = level.walker(end);
    level.step();
    EXPECT_EQ(level[walker].link, level.world.link_id(1));
}

TEST(Walking, OfEqualRoutesTheLowestNumberedLinkIsTakenEvenIfItIsFull) {
    Level level;
    const NodeId end = level.road(500, 1);
    level.link(level.home, end, 500);
    level.walker(end);
    const WorkerId second = level.walker(end);
    level.step();
    EXPECT_EQ(level[second].link, level.world.link_id(0));
    EXPECT_TRUE(level[second].queued);
}

TEST(Walking, AWalkerWithANewOrderFinishesItsLinkFirst) {
    Level level;
    const WorkerId walker = level.walker(level.road(1000));
    level.step(2);
    level.world.command_move(walker, level.home).or_abort();
    EXPECT_EQ(level.ticks_until_idle(walker), 9U + 10U);
    EXPECT_EQ(level[walker].node, level.home);
}

TEST(Walking, AWalkerToldToIdleStopsAtTheEndOfItsLink) {
    Level level;
    const NodeId middle = level.road(1000), end = level.node();
    level.link(middle, end, 1000);
    const WorkerId walker = level.walker(end);
    level.step(2);
    level.world.command_idle(walker).or_abort();
    EXPECT_EQ(level[walker].intent, Intent::move);
    EXPECT_EQ(level.ticks_until_idle(walker), 9U);
    EXPECT_EQ(level[walker].node, middle);
}

TEST(Link, ItsCapacityCountsBothDirections) {
    Level level;
    const NodeId end = level.road(1000, 1);
    level.walker(end);
    const WorkerId oncoming = level.world.add_worker({.node = end}).value();
    level.world.command_move(oncoming, level.home).or_abort();
    level.step(10);
    EXPECT_TRUE(level[oncoming].queued);
    level.step();
    EXPECT_FALSE(level[oncoming].queued) << "the place is free on the very tick that it is left";
}

TEST(Link, ItsQueueIsInOrderOfArrivalAndThenOfIndex) {
    Level level;
    const NodeId end = level.road(1000, 1);
    const WorkerId third = level.worker(), first = level.worker(), second = level.walker(end);
    level.world.command_move(first, end).or_abort();
    level.step();
    level.world.command_move(third, end).or_abort();
    for (const WorkerId next : {first, second, third}) EXPECT_EQ(level.ticks_until_idle(next), 10U);
}

TEST(Link, ANewOrderCostsThePlaceInItsQueue) {
    Level level;
    const NodeId middle = level.road(1000, 1), end = level.node();
    level.link(middle, end, 1000);
    level.walker(middle);
    const WorkerId redirected = level.walker(middle), behind = level.walker(middle);
    level.step();
    level.world.command_move(redirected, end).or_abort();
    EXPECT_EQ(level[redirected].link, LinkId{});
    level.step(10);
    EXPECT_FALSE(level[behind].queued);
    EXPECT_TRUE(level[redirected].queued);
}

TEST(Link, RemovingAWalkerLetsTheNextInOnTheNextTick) {
    Level level;
    const NodeId end = level.road(100'000, 1);
    const WorkerId first = level.walker(end), second = level.walker(end);
    level.step(5);
    ASSERT_TRUE(level.world.remove_worker(first));
    EXPECT_TRUE(level[second].queued);
    level.step();
    EXPECT_FALSE(level[second].queued);
}

TEST(Link, SumsTheLengthOfItsQueueOverTheTicks) {
    Level level;
    const NodeId end = level.road(1000, 1);
    for (int i = 0; i < 3; ++i) level.walker(end);
    level.step(100);
    EXPECT_EQ(level[level.world.link_id(0)].waited_ticks, 10U + 20U);
}

} // namespace
} // namespace brigade::test
