// Ways in which shipped games of this kind have lost step with their peers.

#include "snapshots/common.hpp"

namespace brigade::test {
namespace {

/// On a square grid nearly every journey has many shortest routes, and a cache could come to choose among them.
World crowd_on_a_grid() {
    constexpr std::uint32_t side = 6;
    World world = World::create().value();
    for (std::uint32_t index = 0; index < side * side; ++index) {
        const NodeId node = world.add_node({}).value();
        if (index % side > 0) world.add_link({node, world.node_id(index - 1), 2, 500}).status().or_abort();
        if (index >= side) world.add_link({node, world.node_id(index - side), 2, 500}).status().or_abort();
        world.add_worker({node, 100 + index}).status().or_abort();
    }
    return world;
}

void scatter(World& world, std::uint64_t seed) {
    Dice dice(seed);
    for (const WorkerId worker : Census(world).workers) {
        world.command_move(worker, world.node_id(dice.below(world.stats().nodes))).or_abort();
    }
}

void ask_for_everything(World& world, RouteQuery& query) {
    const Census all(world);
    for (const WorkerId worker : all.workers) {
        const NodeId node = world.worker(worker)->node;
        (void)world.route_length(query, node, world.node_id(0));
        if (worker.index() % 3 == 0) world.prepare_routes(node).or_abort();
    }
    for (const StationId station : all.stations) EXPECT_TRUE(world.station(station));
    for (const ChainId chain : all.chains) EXPECT_TRUE(world.slot(chain, 0));
    std::vector<Instance> instances(all.workers.size());
    EXPECT_TRUE(world.extract(instances, 0.5F));
    EXPECT_TRUE(world.totals(Village::log).balanced());
    (void)world.checksum();
}

TEST(Desyncs, NoCacheDecides) {
    World warm = crowd_on_a_grid();
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        scatter(warm, seed);
        ASSERT_TRUE(warm.step(12));
    }
    // It is as long as the ways that the warm world knows.
    ASSERT_TRUE(warm.add_link({warm.node_id(7), warm.node_id(21), 1, 2000}));
    World fresh = loaded(saved(warm));
    for (int tick = 0; tick < 300; ++tick) {
        for (World* world : {&warm, &fresh}) {
            if (tick % 50 == 20) scatter(*world, tick);
            ASSERT_TRUE(world->step());
        }
        for (const WorkerId worker : Census(warm).workers) {
            ASSERT_EQ(warm.worker(worker).value(), fresh.worker(worker).value());
        }
        ASSERT_EQ(warm.checksum(), fresh.checksum());
    }
}

TEST(Desyncs, NoQueryDecides) {
    World curious = Village().world, incurious = Village().world;
    RouteQuery query;
    Mayor mayor(5);
    for (int tick = 0; tick < 1000; ++tick) {
        const Command command = mayor.next(curious);
        for (World* world : {&curious, &incurious}) {
            (void)world->apply(command);
            ASSERT_TRUE(world->step());
        }
        ask_for_everything(curious, query);
    }
    EXPECT_EQ(curious.checksums(), incurious.checksums());
    EXPECT_EQ(saved(curious), saved(incurious));
}

// A load works out every wake-up afresh, so one that the running world had lost would part the two.
TEST(Desyncs, LoadingCuresNoStall) {
    for (const Ruleset ruleset : {Ruleset::standard, Ruleset::fbs_0_1}) {
        World original = Village({.ruleset = ruleset}).world;
        for (std::uint64_t fork = 0; fork < 60; ++fork) {
            World twin = loaded(saved(original));
            for (World* world : {&original, &twin}) {
                Mayor(fork).govern(*world, 30);
                ASSERT_TRUE(world->step(100));
            }
            ASSERT_EQ(first_difference_of(original, twin), "") << "fork " << fork;
        }
        EXPECT_GT(original.totals(Village::log).consumed, 100U);
    }
}

} // namespace
} // namespace brigade::test
