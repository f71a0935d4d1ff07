#include "shell.hpp"

namespace brigade::test {
namespace {

using CliUsage = Shell;
using testing::HasSubstr;

TEST_F(CliUsage, HelpAndVersionSucceed) {
    EXPECT_THAT(output_of("brigade --help"), HasSubstr("run"));
    EXPECT_THAT(output_of("brigade run --help"), HasSubstr("--ticks"));
    EXPECT_THAT(output_of("brigade --version"), testing::StartsWith("brigade 0."));
}

TEST_F(CliUsage, AWrongCommandLineIsRefused) {
    expect_refusal("brigade", "--help");
    expect_refusal("brigade run", "FILE is required");
    expect_refusal("brigade walk", "walk");
    expect_refusal("brigade run level.toml --every 5", "--csv");
    for (const std::string ticks : {"-1", "1.5", "ten", "4611686018427387905", "99999999999999999999"})
        expect_refusal("brigade run level.toml --ticks=" + ticks, "--ticks must be a whole number");
}

TEST_F(CliUsage, ABadFileGetsItsLineAndCause) {
    write("bad.toml", "[nodes]\nyard = [0, 0]\n[[workers]]\nat = 'yrad'\n");
    expect_refusal("brigade run bad.toml --json", "bad.toml:4:1: unknown node \"yrad\"; did you mean \"yard\"?\n");
    expect_refusal("brigade run missing.toml", "missing.toml: cannot read it: No such file or directory");
    expect_refusal("yes | brigade run /dev/stdin", "at most 32 MiB");
}

TEST_F(CliUsage, AShortRunShowsNoProgress) { EXPECT_EQ(sh("brigade run level.toml").err, ""); }

TEST_F(CliUsage, ALongRunShowsProgressOnStderrAndLeavesNothingWhenStopped) {
    // It would run for years, and is stopped at its first line of progress.
    const Outcome outcome = sh(R"(mkfifo ../progress
        brigade run "$EXAMPLES/bakery.toml" --ticks 4000000000000000000 --csv books.csv 2>../progress &
        head -n 1 ../progress >&2; kill $!; wait)");
    EXPECT_THAT(outcome.err, testing::ContainsRegex("^tick [0-9,]+ of 4,000,000,000,000,000,000 .0%., about"));
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(files(), testing::ElementsAre("level.toml"));
}

TEST_F(CliUsage, AReportThatCannotBeWrittenFails) {
    const Outcome outcome = sh("brigade run level.toml >&-");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write"));
}

} // namespace
} // namespace brigade::test
