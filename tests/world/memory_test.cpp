#include "helpers/level.hpp"
#include "helpers/test_allocator.hpp"

#include <gtest/gtest.h>

namespace brigade::test {
namespace {

/// Calls `attempt(allocator, allowed)` with 0 allocations allowed, then 1, and so on until none is refused.
template <class Attempt>
void fail_each_allocation(Attempt attempt) {
    for (std::uint64_t allowed = 0;; ++allowed) {
        SCOPED_TRACE(text("after ", allowed, " allocations"));
        TestAllocator allocator;
        const Code code = attempt(allocator, allowed);
        EXPECT_EQ(allocator.bytes_held(), 0U);
        EXPECT_EQ(code, allocator.has_refused() ? Code::memory : Code::ok);
        if (allocator.has_refused()) continue;
        EXPECT_GT(allowed, 0U) << "nothing was allocated, so nothing was tested";
        return;
    }
}

TEST(Memory, CreatingCanFailAtAnyAllocation) {
    fail_each_allocation([](TestAllocator& allocator, std::uint64_t allowed) {
        allocator.allow(allowed);
        return World::create({.allocator = allocator.hooks()}).code();
    });
}

TEST(Memory, AMapTooLargeForTablesIsBuiltWithinItsReservation) {
    TestAllocator allocator;
    World world = World::create({.allocator = allocator.hooks()}).value();
    ASSERT_TRUE(world.reserve({.workers = 10, .nodes = 5000, .links = 5000}));
    allocator.allow(0);
    NodeId last = world.add_node({}).value();
    ASSERT_TRUE(world.add_worker({last}));
    for (std::int32_t x = 1; x < 5000; ++x) {
        const Result<NodeId> next = world.add_node({{x, 0, 0}});
        ASSERT_TRUE(next && world.add_link({std::exchange(last, next.value()), next.value()})) << "node " << x;
    }
}

TEST(Memory, ReservingCanFailAtAnyAllocationAndTheWorldGoesOn) {
    fail_each_allocation([](TestAllocator& allocator, std::uint64_t allowed) {
        Level level({.allocator = allocator.hooks()}), twin;
        for (Level* each : {&level, &twin}) {
            const StationId mine = each->mine(each->home, 3), store = each->store(each->road(500, 1));
            each->staffed_chain(mine, store, 3, 4);
            for (int i = 0; i < 3; ++i) each->hauler(mine, store);
            each->step(20);
        }
        allocator.allow(allowed);
        const Code code = level.world.reserve({500, 500, 500, 500, 500, 500}).code;
        for (Level* each : {&level, &twin}) each->step(200);
        EXPECT_EQ(std::as_const(level.world).checksum(), std::as_const(twin.world).checksum());
        return code;
    });
}

TEST(Memory, ARouteQueryCanFailAtAnyAllocation) {
    Level level;
    const NodeId end = level.road(500);
    fail_each_allocation([&](TestAllocator& allocator, std::uint64_t allowed) {
        RouteQuery query(allocator.hooks());
        allocator.allow(allowed);
        return level.world.route_length(query, level.home, end).code();
    });
}

TEST(Memory, SteppingCommandingAndExtractingAllocateNothingAfterReserve) {
    TestAllocator allocator;
    Level level({.allocator = allocator.hooks()});
    level.world.reserve({.workers = 2010, .chains = 1, .stations = 2, .slots = 10, .nodes = 3, .links = 2}).or_abort();
    allocator.allow(0);

    const StationId mine = level.mine(level.road(500'000), 1, 5), store = level.store(level.road(900, 40));
    level.staffed_chain(mine, store, 10, 2);
    std::vector<WorkerId> haulers(2000);
    for (WorkerId& hauler : haulers) hauler = level.worker();
    std::vector<Instance> instances(2010);
    for (int round = 0; round < 40; ++round) {
        level.world.command_idles(haulers).or_abort();
        for (const WorkerId hauler : haulers) level.world.command_haul({hauler, mine, store}).or_abort();
        level.step(500);
        ASSERT_TRUE(level.world.extract(instances, 0.5F));
    }
    EXPECT_FALSE(allocator.has_refused());
    EXPECT_GT(level[store].input_stock, 2000U);
}

TEST(Memory, StatsReportWhatIsHeldAndAMoveHandsItOver) {
    TestAllocator allocator;
    Level level({.allocator = allocator.hooks()});
    level.worker();
    {
        const World moved = std::move(level.world);
        EXPECT_EQ(moved.stats().memory_bytes, allocator.bytes_held());
    }
    EXPECT_EQ(allocator.bytes_held(), 0U);
}

TEST(Memory, AnAllocatorNeedsBothOfItsFunctions) {
    TestAllocator allocator;
    EXPECT_EQ(World::create({.allocator = {.allocate = allocator.hooks().allocate}}).code(), Code::invalid);
}

} // namespace
} // namespace brigade::test
