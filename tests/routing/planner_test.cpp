#include "routing/planner_rig.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace brigade::test {
namespace {

using detail::Found;

TileMap open_map(int side) { return {side, side, std::vector<std::uint8_t>(static_cast<std::size_t>(side) * side, 1)}; }

/// Each node is joined to some of the `reach` before it. Positions are all the same, or have nothing to do with links.
void add_band(PlannerRig& rig, std::uint32_t nodes, std::uint32_t reach, std::uint32_t links_each) {
    const std::uint32_t spread = rig.dice.one_in(2) ? 0 : detail::none;
    const auto anywhere = [&] { return static_cast<std::int32_t>(rig.dice.below(spread)); };
    for (std::uint32_t node = 0; node < nodes; ++node) {
        rig.add_node({anywhere(), anywhere(), anywhere()});
        for (std::uint32_t link = 0; link < links_each && node != 0; ++link) {
            rig.add_link(rig.odd_link(node, node - 1 - rig.dice.below(std::min(node, reach))));
        }
    }
}

/// Checks before the repair, and after it.
template <class Edit>
void check_under_edits(PlannerRig& rig, int rounds, Edit edit) {
    for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
        rig.check_routes(2);
        if (round % 3 == 2) rig.check_plans(40);
        ASSERT_TRUE(rig.planner.update());
        ASSERT_TRUE(rig.planner.is_quick());
        rig.check_routes(24);
        rig.check_nearest();
        rig.check_plans(12);
        for (std::uint32_t edits = rig.dice.up_to(10); edits > 0; --edits) edit();
    }
}

class Seeded : public testing::TestWithParam<std::uint32_t> {
public:
    PlannerRig rig{GetParam()};
};

TEST_P(Seeded, RoutesOnRandomGraphsAreThoseOfDijkstra) {
    rig.dearest = std::array{1U, 3U, 20'000U, 100'000'000U, detail::none}[GetParam() % 5];
    rig.one_way_odds = std::array{0U, 2U, 200U}[GetParam() % 3];
    add_band(rig, rig.dice.up_to(1500), rig.dice.up_to(40), rig.dice.up_to(4));
    check_under_edits(rig, 25, [&] { rig.edit_at_random(); });
}

TEST_P(Seeded, RoutesOnMapsAreThoseOfDijkstra) {
    constexpr int side = 56;
    const std::uint32_t seed = GetParam();
    const std::array maps = {cave_map(side, seed), room_map(side, seed), maze_map(side, 1, seed),
                             maze_map(side, 4, seed), open_map(side)};
    rig.add_tiles(maps[seed % maps.size()], seed % 3 != 0);
    const auto coordinate = [&] { return static_cast<int>(rig.dice.below(side)); };
    check_under_edits(rig, 20, [&] {
        const int x = coordinate();
        rig.flip_tile(x, coordinate());
    });
    rig.dearest = 2000;
    check_under_edits(rig, 8, [&] { rig.edit_at_random(); });
}

INSTANTIATE_TEST_SUITE_P(Planner, Seeded, testing::Range(0U, 15U));

TEST(Planner, FollowsAMapThatIsDugOutFromOneTile) {
    constexpr int side = 64;
    PlannerRig rig(1);
    TileMap map{side, side, std::vector<std::uint8_t>(std::size_t{side} * side)};
    map.tiles[0] = 1;
    rig.add_tiles(map);
    for (int tile = 1; tile < side * side; ++tile) {
        rig.flip_tile(tile % side, tile / side);
        if (tile % 8 != 0) continue;
        ASSERT_TRUE(rig.planner.update() && rig.planner.is_quick());
        if (tile % 64 == 0) rig.check_routes(8);
    }
}

TEST(Planner, TakesAHubWithAHundredThousandLinks) {
    PlannerRig rig(1);
    rig.one_way_odds = 0;
    const std::uint32_t hub = rig.add_node();
    for (std::uint32_t spoke = 1; spoke <= 100'000; ++spoke) {
        rig.add_link(rig.odd_link(hub, rig.add_node()));
        if (spoke % 5 != 1) rig.add_link(rig.odd_link(spoke - 1, spoke));
    }
    check_under_edits(rig, 2, [&] { rig.add_link(rig.odd_link(hub, rig.any_node())); });
}

TEST(Planner, TakesLongChainsAndTrees) {
    for (const std::uint32_t reach : {1U, 30'000U}) {
        PlannerRig rig(reach);
        rig.add_node();
        for (std::uint32_t node = 1; node < 30'000; ++node) {
            rig.add_link(
                {.a = rig.add_node(), .b = node - 1 - rig.dice.below(std::min(node, reach)), .length_mm = 100'000});
        }
        check_under_edits(rig, 2, [&] { rig.edit_at_random(); });
    }
}

TEST(Planner, KeepsNothingForAGraphWithoutSmallCuts) {
    PlannerRig rig(1);
    add_band(rig, 20'000, 20'000, 4);
    ASSERT_TRUE(rig.planner.update());
    EXPECT_FALSE(rig.planner.is_quick());
    EXPECT_LT(rig.memory.held(), 100'000);
    rig.check_routes(4);
    rig.check_plans(8);
}

TEST(Planner, PreparesAGraphWithoutLinks) {
    PlannerRig rig(1);
    ASSERT_TRUE(rig.planner.update());
    rig.add_node();
    rig.add_node();
    check_under_edits(rig, 10, [&] { rig.edit_at_random(); });
}

TEST(Planner, StartsOverOnANewGraph) {
    PlannerRig rig(1);
    for (const std::uint32_t nodes : {900U, 300U}) {
        rig.graph.clear();
        add_band(rig, nodes, 10, 3);
        rig.planner.forget();
        ASSERT_TRUE(rig.planner.keep_up());
        EXPECT_FALSE(rig.planner.is_quick());
        check_under_edits(rig, 3, [&] { rig.edit_at_random(); });
    }
}

TEST(Planner, PlansForMoreGoalsThanItHasRoomFor) {
    PlannerRig rig(1);
    rig.add_tiles(maze_map(200, 1, 1));
    ASSERT_TRUE(rig.planner.update());
    const std::size_t before = rig.memory.held();
    for (int goal = 0; goal < 130; ++goal) {
        const std::uint32_t to = rig.any_node();
        const std::vector<std::uint64_t> distances = rig.distances_to(to);
        std::uint32_t from = 0;
        for (int trip = 0; trip < 24; ++trip) {
            if (trip % 3 == 0) from = rig.any_node();
            std::span<const detail::Hop> hops;
            const Found found = rig.planner.plan(from, to, hops);
            rig.expect_route(distances, from, found, hops);
        }
    }
    constexpr std::size_t budgets = detail::GoalTrees::budget_bytes + detail::RouteCache::least_budget_bytes;
    EXPECT_GT(rig.memory.held(), before + budgets);
    EXPECT_LT(rig.memory.held(), before + budgets + (2 << 20));
}

TEST(Planner, StaysRightWhicheverAllocationFails) {
    for (std::uint64_t allowed = 0;; ++allowed) {
        PlannerRig rig(1);
        add_band(rig, 300, 12, 3);
        rig.allocator.allow(allowed);
        for (int round = 0; round < 3; ++round) {
            EXPECT_TRUE(rig.planner.update() || rig.allocator.has_refused());
            rig.check_routes(2);
            rig.check_plans(8);
            rig.check_nearest();
            for (int edit = 0; edit < 12; ++edit) rig.edit_at_random();
        }
        if (!rig.allocator.has_refused()) return;
        rig.allocator.allow_all();
        check_under_edits(rig, 1, [] {});
        ASSERT_FALSE(HasFailure()) << "after " << allowed << " allocations";
    }
}

TEST(Planner, AllocatesNothingOnceWarm) {
    PlannerRig rig(1);
    rig.add_tiles(room_map(96, 1));
    const auto play = [&] {
        Dice dice(2);
        for (int round = 0; round < 100; ++round) {
            const auto tile = static_cast<int>(dice.below(std::uint64_t{96} * 96));
            for (int flip = 0; flip < 2; ++flip) {
                rig.flip_tile(tile % 96, tile / 96);
                ASSERT_TRUE(rig.planner.update());
            }
            std::span<const detail::Hop> hops;
            ASSERT_NE(rig.planner.plan(dice.below(8000), round, hops), Found::out_of_memory);
        }
    };
    play();
    play();
    const std::uint64_t requests = rig.allocator.requests();
    play();
    EXPECT_EQ(rig.allocator.requests(), requests);
}

TEST(Planner, AnswersSeveralThreadsAtOnce) {
    PlannerRig rig(1);
    rig.add_tiles(cave_map(96, 1));
    ASSERT_TRUE(rig.planner.update());
    const std::vector<std::uint64_t> distances = rig.distances_to(0);
    const auto ask = [&] {
        detail::Memory memory({});
        detail::PlanScratch scratch(memory);
        for (std::uint32_t from = 0; from < rig.graph.nodes().count(); from += 7) {
            const Found found = rig.planner.route(scratch, from, 0);
            rig.expect_route(distances, from, found, scratch.hops());
        }
    };
    std::thread other(ask);
    ask();
    other.join();
}

} // namespace
} // namespace brigade::test
