#include "helpers/level.hpp"

#include <gmock/gmock.h>

namespace brigade::test {
namespace {

using testing::ElementsAre;

TEST(Rulesets, TheDefaultIsStandard) { EXPECT_EQ(Level().world.ruleset(), Ruleset::standard); }

/// What each of three equal haulers delivers in 6,000 ticks, from a mine that makes 2 in 30.
std::vector<std::uint32_t> shares(Ruleset ruleset) {
    Level level({.ruleset = ruleset});
    const StationId mine = level.mine(level.home, 30, 2);
    const StationId stores[] = {level.store(level.home), level.store(level.home), level.store(level.home)};
    for (const StationId store : stores) level.hauler(mine, store);
    level.step(6000);
    return {level[stores[0]].input_stock, level[stores[1]].input_stock, level[stores[2]].input_stock};
}

TEST(Rulesets, OnlyStandardGivesEqualTakersEqualShares) {
    EXPECT_THAT(shares(Ruleset::standard), ElementsAre(133, 133, 132));
    EXPECT_THAT(shares(Ruleset::fbs_0_1), ElementsAre(199, 100, 99));
}

/// The ticks that 100 m take at 999 mm a tick.
Tick walk_100_m(Ruleset ruleset, std::uint32_t links) {
    Level level({.ruleset = ruleset});
    NodeId end = level.home;
    for (std::uint32_t i = 0; i < links; ++i) {
        const NodeId next = level.node();
        level.link(std::exchange(end, next), next, 100'000 / links);
    }
    return level.ticks_until_idle(level.walker(end, 999));
}

TEST(Rulesets, OnlyStandardLetsARoadBeCutIntoTilesAtNoCost) {
    EXPECT_EQ(walk_100_m(Ruleset::standard, 1), 102U);
    EXPECT_EQ(walk_100_m(Ruleset::standard, 100), 102U);
    EXPECT_EQ(walk_100_m(Ruleset::fbs_0_1, 1), 102U);
    EXPECT_EQ(walk_100_m(Ruleset::fbs_0_1, 100), 201U);
}

TEST(Rulesets, LeftoverDistanceStopsShortOfTheEndOfTheNextLink) {
    Level level;
    const NodeId middle = level.road(10), end = level.node();
    level.link(middle, end, 50);
    const WorkerId walker = level.walker(end, 100);
    level.step(2);
    EXPECT_EQ(level[walker].progress_mm, 49U);
}

TEST(Rulesets, LeftoverDistanceIsLostInAQueue) {
    Level level;
    const NodeId middle = level.road(70), end = level.node();
    level.link(middle, end, 530, 1);
    const WorkerId first = level.walker(end), second = level.walker(end);
    level.step(2);
    EXPECT_EQ(level[first].progress_mm, 30U);
    level.step(5);
    EXPECT_FALSE(level[second].queued);
    EXPECT_EQ(level[second].progress_mm, 0U);
}

/// What a hauler with one rival delivers in 6,000 ticks, if its order is repeated every 10.
std::uint32_t deliveries_when_nagged(Ruleset ruleset) {
    Level level({.ruleset = ruleset});
    const StationId mine = level.mine(level.home, 30), store = level.store(level.home);
    level.hauler(mine, level.store(level.home));
    const WorkerId nagged = level.worker();
    while (level.world.tick() < 6000) {
        level.world.command_haul({nagged, mine, store}).or_abort();
        level.step(10);
    }
    return level[store].input_stock;
}

TEST(Rulesets, OnlyStandardLetsAHaulOrderBeRepeatedAtNoCost) {
    EXPECT_EQ(deliveries_when_nagged(Ruleset::standard), 99U);
    EXPECT_EQ(deliveries_when_nagged(Ruleset::fbs_0_1), 0U);
}

bool stays_queued_when_nagged(Ruleset ruleset) {
    Level level({.ruleset = ruleset});
    const NodeId end = level.road(1000, 1);
    level.walker(end);
    const WorkerId nagged = level.walker(end);
    level.step();
    level.world.command_move(nagged, end).or_abort();
    return level[nagged].queued;
}

TEST(Rulesets, OnlyStandardLetsAMoveOrderBeRepeatedAtNoCost) {
    EXPECT_TRUE(stays_queued_when_nagged(Ruleset::standard));
    EXPECT_FALSE(stays_queued_when_nagged(Ruleset::fbs_0_1));
}

} // namespace
} // namespace brigade::test
