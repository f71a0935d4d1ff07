#include "shell.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace brigade::test {
namespace {

using CliReport = Shell;
using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// In each copy three workers want a link for one, which takes 10 ticks to cross: they wait 10 and 20 ticks.
const std::string crossings = R"([repeat.ford]
    count = 500
    nodes = { a = [0, 0], b = [1, 0] }
    links = [{ between = ["a", "b"], capacity = 1 }]
    stations.well = { at = "a", makes = { water = 1 } }
    workers = [{ count = 3, at = "a", move = "b", speed = 3 }])";

TEST_F(CliReport, JsonHasTheBooksAndHowBusyEachStationWas) {
    // The well fills its buffer of 20 in 600 ticks.
    const json report = json::parse(output_of("brigade run level.toml --ticks 2400 --json"));
    EXPECT_EQ(report.at("tick"), 2400);
    EXPECT_THAT(report.at("checksum").get<std::string>(), testing::MatchesRegex("[0-9a-f]{16}"));
    EXPECT_EQ(report.at("resources").at("water"),
              json::parse(R"({"introduced":20, "station":20, "slots":0, "cargo":0, "consumed":0, "exported":0})"));
    const json& well = report.at("stations").at("well");
    EXPECT_EQ(well.at("cycles"), 20);
    EXPECT_EQ(well.at("busy"), 0.25);
    EXPECT_EQ(well.at("state"), "output_full");
}

TEST_F(CliReport, TheChecksumRepeatsAndFollowsTheState) {
    const auto checksum = [&](const std::string& ticks) {
        return json::parse(output_of(R"(brigade run "$EXAMPLES/sawmill.toml" --json --ticks )" + ticks)).at("checksum");
    };
    EXPECT_EQ(checksum("1000"), checksum("01000"));
    EXPECT_NE(checksum("1000"), checksum("1001"));
}

TEST_F(CliReport, AChainThatNeverWaitsIsFullyBusy) {
    write("chains.toml", R"(nodes.n = [0, 0]
        stations.a = { at = "n", makes = { x = 9 }, seconds = 0.1 }
        stations.b = { at = "n", needs = { x = 9 }, seconds = 0.1 }
        chains.one = { from = "a", to = "b", slots = 1, seconds = 0.1 }
        chains.five = { from = "a", to = "b", slots = 5, seconds = 0.1 }
        chains.gap = { from = "a", to = "b", slots = 5 }
        workers = [{ staff = "one" }, { staff = "five" }, { staff = "gap", count = 4 }])");
    const json chains = json::parse(output_of("brigade run chains.toml --json")).at("chains");
    EXPECT_NEAR(chains.at("one").at("busy"), 0.999, 0.001);
    EXPECT_NEAR(chains.at("five").at("busy"), 0.999, 0.001);
    EXPECT_EQ(chains.at("gap").at("busy"), 0);
    EXPECT_THAT(output_of("brigade run chains.toml"), ContainsRegex("gap +0% +0 +0.0 +4 +5 +100% short of staff"));
}

TEST_F(CliReport, TextHasFlowsStationsBooksAndSpeed) {
    const std::string text = output_of("brigade run level.toml --ticks 2400");
    EXPECT_THAT(text, HasSubstr("After 1 min 20 s of game time (2,400 ticks)"));
    EXPECT_THAT(text, ContainsRegex("water +20 +15.0 +0 +0.0 +20 +0\n"));
    EXPECT_THAT(text, ContainsRegex("well +25% +20 +0 +75% full of water\n"));
    EXPECT_THAT(text, HasSubstr("The books balance"));
    EXPECT_THAT(text, HasSubstr("ticks per second"));
}

TEST_F(CliReport, AStationThatWorksOnTheLastTickStillShowsWhatHeldItUp) {
    const std::string run = R"(brigade run "$EXAMPLES/bridge.toml")";
    const json masons = json::parse(output_of(run + " --json")).at("stations").at("masons");
    EXPECT_EQ(masons.at("state"), "working");
    EXPECT_NEAR(masons.at("stalled").at("no_input"), 0.69, 0.01);
    EXPECT_THAT(output_of(run), ContainsRegex("masons +31% +186 +0 +69% waiting for stone\n"));
}

TEST_F(CliReport, TheTimelineShowsItsRefusalsAndWhatItRemoved) {
    const std::string text = output_of(R"(brigade run "$EXAMPLES/harvest.toml")");
    EXPECT_THAT(text, HasSubstr("7 commands given, 1 of them refused"));
    EXPECT_THAT(text,
                ContainsRegex(R"(13 min 30 s +[0-9]+ +order "labourers" to move +[0-9]+ +still carrying "grain")"));
    EXPECT_THAT(text, ContainsRegex("old_mill +67% "));
}

TEST_F(CliReport, CopiesShareARowUnlessAllAreAskedFor) {
    write("fords.toml", crossings);
    const std::string run = "brigade run fords.toml --ticks 60";
    const std::string text = output_of(run);
    EXPECT_LT(std::ranges::count(text, '\n'), 20);
    EXPECT_THAT(text, ContainsRegex(R"(ford\[\*\].well +500 +100% +1,000 )"));
    EXPECT_THAT(text, ContainsRegex(R"(ford\[\*\].a - ford\[\*\].b +500 +1 +0.50 +0)"));
    EXPECT_THAT(output_of(run + " --all"), ContainsRegex(R"(ford\[250\].well +100% +2 )"));

    const json report = json::parse(output_of(run + " --json"));
    EXPECT_EQ(report.at("stations").size(), 500U);
    EXPECT_EQ(report.at("queued_links").at(499).at("waited_ticks"), 30);
}

TEST_F(CliReport, ALongTableKeepsTheBusiestAndTheIdlest) {
    std::string level = "nodes.n = [0, 0]\n";
    for (int i = 1; i <= 100; ++i)
        level +=
            "stations.s" + std::to_string(i) + " = { at = 'n', makes.x = 1, buffer = " + std::to_string(i) + " }\n";
    write("many.toml", level);
    const std::string text = output_of("brigade run many.toml --ticks 3000");
    EXPECT_THAT(text, ContainsRegex("\ns100 +100%.*\ns81 +81%.*\n... 60 more; --all lists them\ns20 +20%.*\ns1 +1%"));
    EXPECT_THAT(text, Not(HasSubstr("s50")));
}

TEST_F(CliReport, NamesStayText) {
    write("names.toml", R"(nodes.n = [0, 0]
        stations.'{} "%s" \' = { at = "n", makes = { "木材" = 1 } })");
    const std::string text = output_of("brigade run names.toml");
    EXPECT_THAT(text, HasSubstr(R"({} "%s" \ )"));
    EXPECT_THAT(text, HasSubstr("\n木材        20 ")) << "each of these characters takes two columns";
    EXPECT_TRUE(json::parse(output_of("brigade run names.toml --json")).at("stations").contains(R"({} "%s" \)"));
}

TEST_F(CliReport, NoTicksAndTheMostTicksBothGiveNumbers) {
    for (const std::string ticks : {"0", "4611686018427387904"}) {
        const std::string run = "brigade run level.toml --ticks " + ticks;
        EXPECT_THAT(output_of(run), Not(ContainsRegex("nan|inf")));
        EXPECT_THAT(output_of(run + " --json"), testing::AllOf(HasSubstr(ticks), Not(HasSubstr("null"))));
    }
}

} // namespace
} // namespace brigade::test
