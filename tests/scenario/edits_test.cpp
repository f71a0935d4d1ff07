#include "loading.hpp"

namespace brigade::test {
namespace {

void run_until(Scenario& scenario, Tick second) { scenario.step(30 * second - scenario.world.tick()).or_abort(); }

LinkInfo pier(const Scenario& scenario, std::size_t part = 0) {
    return scenario.world.link(named(scenario.roads, "pier").ids.at(part)).value();
}

TEST(ScenarioEdits, ALinkCanBeQuickOneWayOrClosed) {
    const Scenario scenario = load(R"(nodes = { a = [0, 0], b = [4, 0] }
        links = [{ between = ["a", "b"], speed_percent = 200, one_way = true },
                 { between = ["a", "b"], closed = true, one_way = "reversed" }])");
    EXPECT_EQ(link(scenario, 0).travel_mm, 2000U);
    EXPECT_EQ(link(scenario, 0).direction, Direction::a_to_b);
    EXPECT_FALSE(link(scenario, 0).closed);
    EXPECT_EQ(link(scenario, 1).direction, Direction::b_to_a);
    EXPECT_TRUE(link(scenario, 1).closed);
}

TEST(ScenarioEdits, EachCommandDoesWhatItSays) {
    Scenario scenario = load(building_site);
    const World& world = scenario.world;
    EXPECT_FALSE(named(scenario.nodes, "buoy").id || named(scenario.nodes, "landing").id);
    run_until(scenario, 1);
    EXPECT_TRUE(pier(scenario).closed);
    run_until(scenario, 4);
    EXPECT_FALSE(pier(scenario).closed);
    EXPECT_EQ(pier(scenario).b, named(scenario.nodes, "landing").id);
    EXPECT_EQ(pier(scenario, 1).travel_mm, 4000U);
    EXPECT_EQ(pier(scenario, 1).capacity, 1U);
    run_until(scenario, 7);
    EXPECT_EQ(world.chain_desc(scenario.chains[0].id)->end_mm, (Position{5000, 0, 0}));
    EXPECT_THAT(costs_of(scenario), testing::ElementsAre(100, 50, 50, 100, 100, 50, 50, 100));
    EXPECT_EQ(node(scenario, "buoy").position_mm.z, 9000);
    run_until(scenario, 9);
    EXPECT_FALSE(named(scenario.stations, "tank").id || named(scenario.nodes, "isle").id);
    EXPECT_EQ(world.stats().idle, 2U);
    EXPECT_EQ(named(scenario.roads, "pier").ids.size(), 1U);

    run_until(scenario, 10);
    const NamedStation& well = named(scenario.stations, "well");
    EXPECT_FALSE(well.id || scenario.chains[0].id || named(scenario.nodes, "a").id);
    EXPECT_EQ(scenario.workload(well).done, 10U) << "what it did is remembered";
    run_until(scenario, 12);
    EXPECT_EQ(world.station(well.id)->node, world.tile({0, 0})->node);
    EXPECT_EQ(named(scenario.nodes, "a").id, world.tile({0, 0})->node);
    const std::uint32_t links = world.stats().links;
    run_until(scenario, 13);
    EXPECT_EQ(world.stats().links, links - 1);
    EXPECT_TRUE(world.totals(Resource{0}).balanced());
}

const std::string lane = R"(nodes = { a = [0, 0], b = [4, 0], c = [8, 0] }
    links = [{ name = "lane", between = ["a", "b", "c"] }]
    stations = { well = { at = "a", makes.water = 1 }, tank = { at = "c", needs.water = 1 } }
    workers = [{ name = "porters", haul = { from = "well", to = "tank" } }]
)";

TEST(ScenarioEdits, AHaulerWaitsForALostRoadAndCarriesOn) {
    Scenario scenario = load(lane + R"(timeline = [{ time = 3, remove_node = "b" }, { time = 20, add_node = "b" },
                                                   { time = 20, add = "lane" }])");
    run_until(scenario, 19);
    EXPECT_EQ(first_worker(scenario).state, WorkerState::blocked);
    run_until(scenario, 40);
    EXPECT_GT(scenario.world.totals(Resource{0}).consumed, 0U);
}

TEST(ScenarioEdits, ASplitIsMeasuredAlongTheWholePath) {
    Scenario scenario = load(lane + R"(timeline = [{ time = 1, split = "lane", distance = 5, name = "x" },
        { time = 1, split = "lane", distance = 7, name = "y" }, { time = 1, split = "lane", distance = 4, name = "z" },
        { time = 1, split = "lane", distance = 9, name = "w" }, { time = 2, remove = "lane" }])");
    run_until(scenario, 2);
    EXPECT_EQ(node(scenario, "y").position_mm.x, 7000);
    ASSERT_EQ(scenario.timeline.refusals.size(), 2U);
    EXPECT_EQ(scenario.timeline.refusals[0].cause, "it has a node at that distance already");
    EXPECT_EQ(scenario.timeline.refusals[1].cause, "it is only 8000 mm long");
    EXPECT_EQ(scenario.world.stats().links, 0U);
}

TEST(ScenarioEdits, EachCopyOfARepeatSplitsItsOwnLink) {
    Scenario scenario = load(R"([repeat.r]
        count = 2
        spacing = [100, 0]
        nodes = { a = [0, 0], b = [4, 0] }
        links = [{ name = "lane", between = ["a", "b"] }]
        timeline = [{ time = 1, split = "lane", distance = 1, name = "gate" }])");
    run_until(scenario, 1);
    EXPECT_EQ(node(scenario, "r[2].gate").position_mm.x, 101'000);
}

TEST(ScenarioEdits, WhatCannotWorkIsRefusedAtLoad) {
    const auto refused = [](const std::string& first, const std::string& second, const std::string& cause) {
        expect_refusal(lane + "timeline = [{ time = 1, " + first + " }, { time = 2, " + second + " }]", 5, cause);
    };
    refused("remove = 'lane'", "close = 'lane'", R"("lane" is not there at that time)");
    refused("remove_node = 'c'", "demolish = 'tank'", R"("tank" is not there)");
    refused("remove_node = 'c'", "add = 'tank'", R"("c" is not there)");
    refused("remove_node = 'b'", "add = 'lane'", R"("b" is not there)");
    refused("remove_node = 'b'", "order = 'porters', move = 'b'", R"("b" is not there)");
    refused("remove_node = 'x'", "split = 'lane', distance = 1, name = 'x'", R"("x" is not there)");
    refused("close = 'lane'", "split = 'lane', distance = 1, name = 'a'", "another node is called");
    refused("close = 'lane'", "change = 'lane'", "a change needs");
    refused("close = 'lane'", "reopen = 'lane', capacity = 2", R"("capacity" goes with "change")");
    refused("close = 'lane'", "set_tile = 'a', cost = 50", "is no tile");
    refused("close = 'lane'", "set_tile = [0, 0], cost = 50", "has no [map]");
    EXPECT_TRUE(
        parse_scenario(lane + "timeline = [{ time = 1, demolish = 'tank' }, { time = 2, remove = 'well' }]").ok());
    expect_refusal("nodes = { a = [0, 0], b = [1, 0] }\nlinks = [{ between = ['a', 'b'], one_way = true }]\n"
                   "workers = [{ at = 'b', move = 'a' }]",
                   3, R"(no open route leads from "b")");
}

} // namespace
} // namespace brigade::test
