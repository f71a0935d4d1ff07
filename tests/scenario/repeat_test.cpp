#include "loading.hpp"

#include <vector>

namespace brigade::test {
namespace {

std::vector<std::string> links_of(const Scenario& scenario) {
    std::vector<std::string> links;
    for (std::uint32_t index = 0; index < scenario.world.stats().links; ++index) {
        const LinkInfo info = link(scenario, index);
        links.push_back(scenario.nodes[info.a.index()].name + " " + scenario.nodes[info.b.index()].name);
    }
    return links;
}

TEST(ScenarioRepeat, IsTheSameAsWritingEachCopyOut) {
    Scenario repeated = load(camp_with_stove + R"([repeat.camp]
        count = 2
        origin = [10, 0]
        spacing = [20, 0]
        nodes.tree = [1, 2]
        links = [{ between = ["tree", "yard"], capacity = 1 }]
        stations.axe = { at = "tree", makes = { log = 1 } }
        chains.slide = { from = "axe", to = "stove", slots = 2 }
        workers = [{ staff = "slide" }, { count = 3, haul = { from = "axe", to = "stove" } }])");
    Scenario written = load(R"(nodes = { forest = [0, 0], yard = [3, 4], t1 = [11, 2], t2 = [31, 2] }
        links = [{ between = ["forest", "yard"] },
                 { between = ["t1", "yard"], capacity = 1 }, { between = ["t2", "yard"], capacity = 1 }]
        workers = [{ staff = "s1" }, { count = 3, haul = { from = "a1", to = "stove" } },
                   { staff = "s2" }, { count = 3, haul = { from = "a2", to = "stove" } }]
        [stations]
        woodcutter = { at = "forest", makes = { log = 1 } }
        stove = { at = "yard", needs = { log = 1 } }
        a1 = { at = "t1", makes = { log = 1 } }
        a2 = { at = "t2", makes = { log = 1 } }
        [chains]
        s1 = { from = "a1", to = "stove", slots = 2 }
        s2 = { from = "a2", to = "stove", slots = 2 })");
    repeated.world.step(2000).or_abort();
    written.world.step(2000).or_abort();
    EXPECT_EQ(repeated.world.checksum(), written.world.checksum());
    EXPECT_GT(repeated.world.chain(named(repeated.chains, "camp[2].slide").id)->delivered, 0U);
}

TEST(ScenarioRepeat, FillsAGridRowByRowAndLinksOnlyToNeighboursThatExist) {
    const Scenario scenario = load(R"([repeat.g]
        count = 5
        columns = 3
        spacing = [10, 4, 20]
        nodes.n = [1, 1]
        links = [{ between = ["n", "next.n"] }, { between = ["next_row.n", "n"] }])");
    EXPECT_EQ(node(scenario, "g[3].n").position_mm, (Position{21'000, 0, 1000}));
    EXPECT_EQ(node(scenario, "g[5].n").position_mm, (Position{11'000, 4000, 21'000}));
    EXPECT_THAT(links_of(scenario), testing::ElementsAre("g[1].n g[2].n", "g[4].n g[1].n", "g[2].n g[3].n",
                                                         "g[5].n g[2].n", "g[4].n g[5].n"));
}

TEST(ScenarioRepeat, ANameMeansItsOwnCopyFirstAndAnyCopyCanBeNamed) {
    const Scenario scenario = load(R"(nodes = { gate = [0, 0], hub = [0, 0] }
        links = [{ between = ["gate", "b[2].gate"] }]
        repeat.a = { count = 2, nodes.gate = [0, 0], links = [{ between = ["hub", "gate", "b[1].well"] }] }
        repeat.b = { count = 2, nodes = { well = [0, 0], gate = [0, 0] } })");
    EXPECT_THAT(links_of(scenario), testing::ElementsAre("gate b[2].gate", "hub a[1].gate", "a[1].gate b[1].well",
                                                         "hub a[2].gate", "a[2].gate b[1].well"));
}

TEST(ScenarioRepeat, EachCopyHasItsOwnRoomsExceptThoseOfTheTop) {
    const Scenario scenario = load(R"(nodes.hub = { position = [0, 0], room = "street" }
        [repeat.house]
        count = 2
        nodes.door = { position = [0, 0], room = "street" }
        nodes.bed = { position = [0, 0], room = "attic" })");
    EXPECT_EQ(scenario.rooms[node(scenario, "house[2].door").room].name, "street");
    EXPECT_EQ(scenario.rooms[node(scenario, "house[2].bed").room].name, "house[2].attic");
}

TEST(ScenarioRepeat, AWrongNameOfACopyIsExplained) {
    const auto at = [](const std::string& name) {
        return "repeat.farm = { count = 3, nodes.gate = [0, 0] }\nworkers = [{ at = '" + name + "' }]";
    };
    expect_refusal(at("gate"), 2, R"(name a copy: "farm[1].gate")");
    expect_refusal(at("fram[1].gate"), 2, R"(unknown repeat "fram"; did you mean "farm"?)");
    expect_refusal(at("farm[1].gat"), 2, R"(did you mean "gate"?)");
    for (const char* name : {"farm[0].gate", "farm[4].gate", "farm[].gate", "farm[1x].gate", "farm[4294967297].gate"})
        expect_refusal(at(name), 2, "they are numbered 1 to 3");
    expect_refusal("[repeat.r]\ncount = 2\nnodes.gate = [0, 0]\nlinks = [{ between = ['gate', 'next.gat'] }]", 4,
                   R"(in the next copy; did you mean "gate"?)");
}

TEST(ScenarioRepeat, LimitsCountEveryCopy) {
    const std::string many = camp_with_stove + "[repeat.r]\ncount = 1_000_000\n";
    std::string nodes, path;
    for (int node = 0; node < 17; ++node) nodes.append("n").append(std::to_string(node)).append(" = [0, 0], ");
    for (int lap = 0; lap < 34; ++lap) path += "'yard', 'forest', ";
    expect_refusal(many + "nodes = { " + nodes + "last = [0, 0] }", 10,
                   "17000002 nodes; a scenario can have at most 16777216");
    expect_refusal(many + "links = [{ between = [" + path + "'yard'] }]", 10, "68000001 links");
    expect_refusal(many + "stations.s = {}", 10, "1000002 stations");
    expect_refusal(many + "chains = { a = {}, b = {} }", 10, "2000000 chains");
    expect_refusal(many + "chains.c = { slots = 17 }", 10, "17000000 chain slots");
    expect_refusal(many + "workers = [{ at = 'yard', count = 4294967295 }]", 10, "4294967295000000 workers");
    expect_refusal(many + "[repeat.more]\ncount = 1", 11, "1000001 copies");
    expect_refusal("[repeat.r]\ncount = 3\nspacing = [600000, 0]\nnodes.n = [0, 0]", 4,
                   R"("r[3].n" would be 1200000 metres out)");
}

TEST(ScenarioRepeat, ALargeGraphCanHaveAnyNumberOfDestinations) {
    const Scenario scenario = load("[repeat.r]\ncount = 70000\nnodes.n = [0, 0]\nworkers = [{ at = 'n', move = 'n' }]");
    EXPECT_EQ(scenario.world.stats().nodes, 70'000U);
}

} // namespace
} // namespace brigade::test
