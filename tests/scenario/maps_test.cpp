#include "loading.hpp"

#include <array>

namespace brigade::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string field = "map.rows = ['....', '.#..']\n";

TEST(ScenarioMaps, RowsAreReadWithTheLegend) {
    const Scenario scenario = load(R"([map]
        tile_size = 2.5
        diagonals = false
        capacity = 3
        legend = { "=" = 50, "~" = "wall" }
        rows = '''
            .=#
            ~..
        ''')");
    EXPECT_EQ(scenario.world.tile_grid(), (TileGrid{3, 2, 2500, 3, false}));
    EXPECT_THAT(costs_of(scenario), ElementsAre(100, 50, 0, 0, 100, 100));
    EXPECT_THAT(costs_of(load("map = { rows = [' #', '  '], legend = { ' ' = 70 } }")), ElementsAre(70, 0, 70, 70));
}

TEST(ScenarioMaps, ThingsArePlacedByTile) {
    const Scenario scenario = load(field + R"(nodes = { gate = { tile = [3, 1] }, tower = [3, 5, 1] }
        links = [{ name = "stairs", between = [{ tile = [3, 1] }, "tower"] }]
        stations.well = { at = { tile = [2, 0] }, makes.water = 1 }
        workers = [{ at = "tower", move = { tile = [0, 1] } }]
        repeat.r = { count = 2, spacing = [2, 0], nodes.post = { tile = [0, 1] } })");
    const World& world = scenario.world;
    EXPECT_EQ(world.station(scenario.stations[0].id)->node, world.tile({2, 0})->node);
    EXPECT_EQ(world.link(scenario.roads[0].ids.at(0))->a, named(scenario.nodes, "gate").id);
    EXPECT_EQ(first_worker(scenario).goal, world.tile({0, 1})->node);
    EXPECT_EQ(named(scenario.nodes, "r[2].post").id, world.tile({2, 1})->node);
}

TEST(ScenarioMaps, AChainIsDrawnAlongItsBends) {
    Scenario scenario = load(field + R"(stations.well = { at = { tile = [0, 0] }, makes.water = 1 }
        stations.tank = { at = { tile = [2, 0] }, needs.water = 1 }
        chains.line = { from = "well", to = "tank", slots = 3, bends = [{ tile = [1, 1] }] }
        workers = [{ staff = "line" }])");
    scenario.step(2).or_abort();
    std::array<Instance, 3> drawn = {};
    EXPECT_NEAR(std::ranges::max(scenario.world.extract(drawn).value(), {}, &Instance::z).z, 1, 0.01);
}

TEST(ScenarioMaps, AMapFileIsFoundFromTheScenariosFolder) {
    for (const std::string text :
         {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
          "\xEF\xBB\xBFtype octile\r\nwidth 4\r\nheight 2\r\nmap\r\n.GS@ \r\nOTW.\r\n\r\n", "...#\n###."})
        EXPECT_THAT(costs_of(load_with("map.file = '../maps/a'", {{"maps/a", text}}).value()),
                    ElementsAre(100, 100, 100, 0, 0, 0, 0, 100));
    EXPECT_THAT(load_scenario(BRIGADE_SCENARIOS "/flood.toml")->map_files, testing::IsEmpty());
    EXPECT_THAT(parse_scenario("map.file = 'lost.map'", "levels/one.toml").error().message(),
                HasSubstr("lost.map: cannot read it"));
}

TEST(ScenarioMaps, AFaultInAMapFileGetsItsOwnLine) {
    const auto error = [](const std::string& text) {
        return load_with("map.file = 'a'", {{"levels/a", text}}).error().message();
    };
    const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
    EXPECT_THAT(error(header + "..\n.x"), HasSubstr(R"(a:6:2: the tile [1, 1] is "x", which the legend lacks)"));
    EXPECT_THAT(error(header + "..\n..."), HasSubstr("a:6:1: row 1 has 3 tiles"));
    EXPECT_THAT(error(header + ".."), HasSubstr("the height is 2, but 1 lines follow"));
    EXPECT_THAT(error("type hex\n"), HasSubstr(R"("hex" are not supported)"));
    EXPECT_THAT(error("type octile\nheight 2\nmap\n"), HasSubstr("a:3:1: the header"));
    EXPECT_THAT(error("type octile\nheight 4000000000\nwidth 4000000000\nmap\n"), HasSubstr("1 to 16777216"));
    EXPECT_THAT(error(""), HasSubstr("0 by 0"));
    EXPECT_THAT(error(R"({ "layers": [] })"), HasSubstr("JSON maps are not supported"));
    EXPECT_THAT(error(std::string((64 << 20) + 1, '.')), HasSubstr("at most 64 MiB"));
}

TEST(ScenarioMaps, WrongTilesAreRefused) {
    expect_refusal(field + "workers = [{ at = { tile = [1, 1] } }]", 2, R"("tile 1,1" is a wall at the start)");
    expect_refusal(field + "workers = [{ at = { tile = [4, 0] } }]", 2, "from 0 to 3, not 4");
    expect_refusal(field + "workers = [{ at = [0, 0] }]", 2, "{ tile = [12, 3] }");
    expect_refusal(field + "repeat.r = { count = 2, spacing = [0.5, 0], nodes.n.tile = [0, 0] }", 2, "between tiles");
    expect_refusal(field + "repeat.r = { count = 2, spacing = [-1, 0], nodes.n.tile = [0, 0] }", 2, "off the map");
    expect_refusal(field + "timeline = [{ time = 1, set_tile = [0, 0], cost = 10001 }]", 2, "0 to 10000");
    expect_refusal(field + "map.legend.road = 50", 2, "one ASCII character");
    expect_refusal("map.rows = ['.#.']\nworkers = [{ at.tile = [0, 0], move.tile = [2, 0] }]", 2, "no open route");
}

} // namespace
} // namespace brigade::test
