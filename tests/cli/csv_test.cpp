#include "shell.hpp"

namespace brigade::test {
namespace {

using CliCsv = Shell;
using testing::HasSubstr;

TEST_F(CliCsv, HasTheBooksFromTheFirstTickToTheLast) {
    output_of("brigade run level.toml --ticks 100 --every 45 --csv books.csv");
    EXPECT_EQ(read("books.csv"), "tick,seconds,resource,introduced,station,slots,cargo,consumed,exported\n"
                                 "0,0.000,water,0,0,0,0,0,0\n"
                                 "45,1.500,water,1,1,0,0,0,0\n"
                                 "90,3.000,water,3,3,0,0,0,0\n"
                                 "100,3.333,water,3,3,0,0,0,0\n");
    EXPECT_THAT(files(), testing::ElementsAre("books.csv", "level.toml"));
}

TEST_F(CliCsv, SamplingChangesNoResult) {
    const std::string run = R"(brigade run "$EXAMPLES/bridge.toml" )";
    const std::string checksum = output_of(run + "| tail -n 1");
    EXPECT_THAT(checksum, HasSubstr("Checksum"));
    EXPECT_EQ(output_of(run + "--csv books.csv --every 7 | tail -n 1"), checksum);
}

TEST_F(CliCsv, NamesStayText) {
    write("names.toml", R"toml(nodes.n = [0, 0]
        stations.a = { at = "n", needs = { "=1+1" = 1 }, makes = { ' @SUM(A1)' = 1 } }
        stations.b = { at = "n", needs = { 'a,"b"' = 1 }, makes = { "-x" = 1 } })toml");
    output_of("brigade run names.toml --ticks 0 --csv books.csv");
    for (const char* cell : {",'=1+1,", R"csv(,"' @SUM(A1)",)csv", R"(,"a,""b""",)", ",'-x,"})
        EXPECT_THAT(read("books.csv"), HasSubstr(cell));
}

TEST_F(CliCsv, ARefusedRunLeavesTheOldFile) {
    write("bad.toml", "[nodez]");
    write("books.csv", "old");
    expect_refusal("brigade run bad.toml --csv books.csv", "nodez");
    expect_refusal("brigade run bad.toml --csv new.csv", "nodez");
    expect_refusal("brigade run level.toml --csv books.csv --ticks 2000000 --every 1", "use --every 3 or more");
    EXPECT_EQ(read("books.csv"), "old");
}

TEST_F(CliCsv, AFullDiskLeavesTheOldFile) {
    write("books.csv", "old");
    const Outcome outcome = sh("trap '' XFSZ; ulimit -f 1; brigade run level.toml --csv books.csv");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_EQ(read("books.csv"), "old");
    EXPECT_THAT(files(), testing::ElementsAre("books.csv", "level.toml"));
}

TEST_F(CliCsv, AWrongTargetIsRefusedBeforeTheRun) {
    expect_refusal("brigade run level.toml --csv no/such/folder.csv", "No such file or directory");
    expect_refusal("brigade run level.toml --csv .", "Is a directory");
    expect_refusal("brigade run level.toml --csv ./level.toml", "would overwrite the scenario");
}

TEST_F(CliCsv, WritesThroughALinkAndIntoAPipe) {
    write("real.csv", "old");
    output_of("ln -s real.csv link.csv && brigade run level.toml --csv link.csv && test -L link.csv");
    EXPECT_THAT(read("real.csv"), HasSubstr("18000,600.000,water,20,"));
    output_of("mkfifo pipe; cat pipe >piped.csv & brigade run level.toml --csv pipe && wait && test -p pipe");
    EXPECT_EQ(read("piped.csv"), read("real.csv"));
}

} // namespace
} // namespace brigade::test
