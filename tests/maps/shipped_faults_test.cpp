// Ways in which shipped games of this kind have gone wrong when the player edits the map.

#include "maps/common.hpp"

namespace brigade::test {
namespace {

///     home --1 m-- a --1 m, one at a time-- b --last, 1 m-- site
struct Road : Level {
    /// After each tick the books balance, no link is over its capacity, and a loaded save does just as the world does.
    void run(Tick ticks) {
        for (; ticks > 0; --ticks) {
            World twin = loaded(saved(world));
            twin.step().or_abort();
            step();
            ASSERT_EQ(saved(twin), saved(world));
            ASSERT_TRUE(world.totals(ore).balanced());
            for (std::uint32_t number = 0; number < world.indices_used().links; ++number) {
                const Result<LinkInfo> info = world.link(world.link_id(number));
                ASSERT_TRUE(!info || info->walkers <= info->capacity);
            }
        }
    }

    /// In millimetres from home.
    std::int64_t x_of(WorkerId id) const {
        const WorkerInfo info = (*this)[id];
        const auto x = [&](NodeId at) { return std::int64_t{world.node(at)->position_mm.x}; };
        if (!info.link) return x(info.node);
        return info.node == (*this)[info.link].a ? x(info.node) + info.progress_mm : x(info.node) - info.progress_mm;
    }

    NodeId a = node({1000, 0, 0}), b = node({2000, 0, 0}), site = node({3000, 0, 0});
    LinkId first = link(home, a, 0), narrow = link(a, b, 0, 1), last = link(b, site, 0);
    StationId consumer = store(site);
};

TEST(ShippedFaults, StrandedByACut) {
    // From tick 27 on the load is half way over the last link, and is put on its far end.
    for (Tick cut_at = 0; cut_at < 33; ++cut_at) {
        SCOPED_TRACE(cut_at);
        Road road;
        const WorkerId hauler = road.hauler(road.pile(road.home, 1), road.consumer);
        road.run(cut_at);
        road.world.remove_link(road.last).or_abort();
        road.run(40);
        EXPECT_EQ(road[hauler].state, WorkerState::blocked);
        EXPECT_EQ(road[hauler].cargo_amount, cut_at < 27 ? 1U : 0U);
        road.link(road.b, road.site, 0);
        road.run(70);
        EXPECT_EQ(road[road.consumer].input_stock, 1U);
        EXPECT_EQ(road[hauler].node, road.home);
    }
}

TEST(ShippedFaults, ForgottenAfterAFlicker) {
    for (const Tick gap : {0, 1, 2}) {
        Road road;
        const StationId warehouse = road.pile(road.home, 2);
        road.hauler(warehouse, road.consumer);
        const WorkerId waiting = road.hauler(warehouse, road.consumer);
        road.run(13);
        ASSERT_TRUE(road[waiting].queued);
        road.world.remove_link(road.narrow).or_abort();
        road.run(gap);
        road.link(road.a, road.b, 0, 1);
        road.run(31);
        EXPECT_EQ(road[road.consumer].input_stock, 2U) << "after a gap of " << gap;
    }
}

TEST(ShippedFaults, LinkSplitUnderAWalker) {
    for (const std::uint32_t at_mm : {1, 250, 500, 999}) {
        Road road;
        road.world.change_link({.link = road.narrow, .capacity = 2}).or_abort();
        const StationId warehouse = road.pile(road.home, 16);
        std::vector<WorkerId> haulers(8);
        for (WorkerId& hauler : haulers) hauler = road.hauler(warehouse, road.consumer);
        const auto walks_from = [&](NodeId end) {
            return std::ranges::any_of(haulers, [&](WorkerId id) {
                return road[id].link == road.narrow && road[id].node == end && road[id].progress_mm > 0;
            });
        };
        // One starts at the far end, so that the two ways meet.
        haulers.push_back(road.world.add_worker({road.site, 110}).value());
        road.world.command_haul({haulers.back(), warehouse, road.consumer}).or_abort();
        road.run(15);
        ASSERT_TRUE(walks_from(road.a) && walks_from(road.b) && road[road.narrow].queued > 0);

        std::vector<std::int64_t> before;
        before.reserve(haulers.size());
        for (const WorkerId hauler : haulers) before.push_back(road.x_of(hauler));
        const LinkInfo whole = road[road.narrow];
        const LinkId half = road.world.split_link({road.narrow, at_mm})->link;
        for (std::size_t index = 0; index < haulers.size(); ++index)
            EXPECT_EQ(road.x_of(haulers[index]), before[index]);
        EXPECT_EQ(road[road.narrow].walkers + road[half].walkers, whole.walkers);
        EXPECT_EQ(road[road.narrow].queued + road[half].queued, whole.queued);
        road.run(250);
        EXPECT_EQ(road[road.consumer].input_stock, 16U);
    }
}

TEST(ShippedFaults, PlanOutlivesItsLink) {
    Road road;
    const LinkId shortcut = road.link(road.a, road.site, 100);
    const StationId source = road.pile(road.home, 3);
    const std::array haulers{road.hauler(source, road.consumer), road.hauler(source, road.consumer),
                             road.hauler(source, road.consumer)};
    road.run(2);
    RouteQuery query;
    for (const WorkerId hauler : haulers) ASSERT_EQ(road.world.route_ahead(query, hauler)->steps[0].link, shortcut);
    road.world.remove_link(shortcut).or_abort();
    road.run(10);
    for (const WorkerId hauler : haulers) EXPECT_EQ(road[hauler].link, road.narrow);
    road.run(40);
    EXPECT_EQ(road[road.consumer].input_stock, 3U);
}

TEST(ShippedFaults, DemolitionHitsABystander) {
    Road road;
    const StationId kept = road.pile(road.b, 10), doomed = road.pile(road.home, 6);
    const WorkerId leaving = road.hauler(doomed, road.consumer),
                   coming = road.world.add_worker({road.site, 100}).value();
    road.world.command_haul({coming, doomed, road.consumer}).or_abort();
    road.run(5);
    EXPECT_THAT(goods(road.world.demolish_station(doomed)), ElementsAre(Goods{ore, 5}));
    road.run(10);
    EXPECT_EQ(road[kept].output_stock, 10U);
    EXPECT_EQ(road.world.stats().idle, 2U);
    for (const WorkerId hauler : {leaving, coming}) road.world.command_haul({hauler, kept, road.consumer}).or_abort();
    road.run(150);
    EXPECT_EQ(road[road.consumer].input_stock, 11U);
}

} // namespace
} // namespace brigade::test
