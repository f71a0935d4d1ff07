#include "shell.hpp"

#include <cmath>
#include <random>
#include <vector>

namespace brigade::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using CliMaps = Shell;

constexpr int width = 41, height = 23;

/// From the first tile to each, by relaxing every step until nothing changes.
std::vector<double> distances(const std::string& tiles) {
    const auto open = [&](int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && tiles[y * width + x] == '.';
    };
    std::vector<double> best(tiles.size(), HUGE_VAL), before;
    for (best[0] = 0; best != before;) {
        before = best;
        for (int tile = 0; tile < width * height; ++tile) {
            for (int step = 0; step < 9; ++step) {
                const int x = tile % width, y = tile / width, dx = step % 3 - 1, dy = step / 3 - 1;
                if (open(x, y) && open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy))
                    best[tile] = std::min(best[tile], best[tile + dy * width + dx] + std::hypot(dx, dy));
            }
        }
    }
    return best;
}

TEST_F(CliMaps, RoutePrintsTheShortestLengthOfEachQuery) {
    std::minstd_rand dice(5); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same map on every run
    std::string tiles, map = "type octile\nheight 23\nwidth 41\nmap\n", queries = "version 1\n\n";
    for (int tile = 0; tile < width * height; ++tile) {
        tiles += tile >= width && dice() % 4 == 0 ? '@' : '.';
        map += tiles.substr(tile) + (tile % width == width - 1 ? "\n" : "");
        queries += "0\tmy cave.map\t41\t23\t0\t0\t" + std::to_string(tile % width) + '\t' +
                   std::to_string(tile / width) + "\t0\r\n";
    }
    write("cave.map", map);
    write("cave.scen", queries);
    std::istringstream lines(output_of("brigade route cave.map --queries cave.scen"));
    std::string line;
    for (const double expected : distances(tiles)) {
        ASSERT_TRUE(std::getline(lines, line));
        EXPECT_THAT(std::stod(line), testing::DoubleNear(expected, 1e-7));
    }
    EXPECT_FALSE(std::getline(lines, line));
}

TEST_F(CliMaps, RouteRefusesWrongQueriesBeforeItPrints) {
    write("a.map", "..\n..\n");
    const auto refused = [&](const std::string& queries, const std::string& cause) {
        write("a.scen", queries);
        expect_refusal("brigade route a.map --queries a.scen", cause);
    };
    const std::string good = "version 1.0\n0 a 2 2 0 0 1 1 1.41\n";
    refused(good + "0 a 2 2 0 0 2 1 0", "a.scen:3:1: the tile [2, 1] is off the map");
    refused(good + "0 a 3 2 0 0 1 1 0", "for a map of 3 by 2");
    refused(good + "0 a 2 2 0 -1 1 1 0", "start y must be a whole number");
    refused(good + "0 a 2 2 0 0 1 1", "9 fields");
    refused("0 a 2 2 0 0 1 1 0", "version 1");
    refused("", "empty");
    expect_refusal("brigade route lost.map --queries a.scen", "lost.map: cannot read it");
}

TEST_F(CliMaps, TheReportShowsWhoIsBlockedAndAResumedRunIsTheSame) {
    const std::string flood = R"(brigade run "$EXAMPLES/flood.toml" )";
    EXPECT_THAT(output_of(flood + "--ticks 17000 --save cut"),
                ContainsRegex("24 blocked.*Blocked at +No route to +Workers +Carrying\n.*forest +yard "));
    EXPECT_THAT(output_of("brigade run cut --ticks 0 --json"), HasSubstr(R"({"at":"forest","goal":"yard")"));
    const std::string report = output_of("brigade run cut --ticks 10000 --save resumed");
    EXPECT_THAT(report, HasSubstr("tile 11,7 - tile 14,7"));
    EXPECT_THAT(report, testing::Not(HasSubstr("locked")));
    output_of(flood + "--save whole --record r && cmp whole resumed && brigade replay r");
}

TEST_F(CliMaps, NamesSurviveGapsInTheNumbers) {
    write("gaps.toml", R"(nodes = { gone = [0, 0], a = [1, 0], b = [9, 0] }
        links = [{ between = ["gone", "a"] }, { between = ["a", "b"], capacity = 1 }]
        workers = [{ count = 3, at = "a", move = "b" }]
        timeline = [{ time = 1, remove_node = "gone" }])");
    EXPECT_THAT(output_of("brigade run gaps.toml --save a"), ContainsRegex("2 nodes, 1 link\n.*\na - b +1 "));
    EXPECT_THAT(sh("brigade diff gaps.toml a --all").out, HasSubstr("node 0 (gone)"));
}

TEST_F(CliMaps, AMapIsReadBesideItsScenarioAndNeverOverwritten) {
    output_of(R"(mkdir in && echo ..# >in/a.txt && echo 'map.file = "a.txt"' >in/a.toml)");
    expect_refusal("brigade run in/a.toml --save in/a.txt", "would overwrite the scenario's map");
    EXPECT_THAT(output_of("brigade run in/a.toml --save s >report && rm -r in && brigade run s"), HasSubstr("2 nodes"));
    expect_refusal(R"(cd .. && mkfifo pipe && echo 'map.file = "pipe"' >p.toml && brigade run p.toml)",
                   "no ordinary file");
}

} // namespace
} // namespace brigade::test
