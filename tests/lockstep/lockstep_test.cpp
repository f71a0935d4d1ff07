#include "cli/shell.hpp"

#include <array>

namespace brigade::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;
using testing::StartsWith;

class Lockstep : public Shell {
protected:
    /// What the host and the guest print, each with its exit status as the last line.
    std::array<std::string, 2> play(const std::string& host_options, const std::string& guest_options) const {
        const Outcome outcome = sh("{ lockstep host " + host_options + "; echo status $?; } | {\n" +
                                   "read -r _ _ _ port; lockstep join \"$port\" " + guest_options + " >guest\n" +
                                   "echo status $? >>guest; cat; }");
        EXPECT_EQ(outcome.err, "");
        return {outcome.out, read("guest")};
    }
};

TEST_F(Lockstep, ALateGuestAndItsHostRollBackAndEndEqual) {
    const auto [host, guest] = play("", "");
    EXPECT_THAT(guest, StartsWith("Joined at tick 150 from a save"));
    for (const std::string& printed : {host, guest})
        ASSERT_THAT(printed, ContainsRegex("tick 900 after [1-9][0-9]+ rollbacks, with checksum [0-9a-f]+\nstatus 0"));
    EXPECT_THAT(guest, EndsWith(host.substr(host.find("checksum"))));
}

TEST_F(Lockstep, BothReportAPlantedDivergenceAtItsTick) {
    for (const std::string tick : {"151", "400", "900"}) {
        const std::string bug = "--bug-at " + tick, report = "Desync at tick " + tick + " in workers\nstatus 1\n";
        EXPECT_THAT(play(bug, ""), testing::Each(EndsWith(report)));
        EXPECT_THAT(play("", bug), testing::Each(EndsWith(report)));
    }
}

} // namespace
} // namespace brigade::test
