#include "differential/calls.hpp"
#include "differential/comparison.hpp"
#include "differential/profiles.hpp"
#include "differential/properties.hpp"
#include "differential/shrinking.hpp"
#include "differential/snapshot_properties.hpp"
#include "helpers/printing.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace brigade::test {
namespace {

/// BRIGADE_SOAK=n plays n times as many scripts.
std::uint64_t soak_factor() {
    const char* factor = std::getenv("BRIGADE_SOAK");
    return factor == nullptr ? 1 : std::max<std::uint64_t>(std::stoull(factor), 1);
}

class RandomScripts : public testing::TestWithParam<Profile> {
protected:
    /// Plays one in `thinning` of the profile's usual number of scripts under each ruleset.
    static void check(const Property& property, std::uint32_t thinning = 1) {
        const std::uint64_t scripts = (GetParam().scripts + thinning - 1) / thinning * soak_factor();
        for (std::uint64_t seed = 0; seed < 2 * scripts; ++seed) {
            const Script script = Author::write(GetParam(), seed % 2 == 0 ? Ruleset::standard : Ruleset::fbs_0_1, seed);
            if (property(script).empty()) continue;
            const Script smallest = shrink(script, property);
            FAIL() << "Seed " << seed << " fails, and shrinks to:\n\n" << smallest << '\n' << property(smallest);
        }
    }
};

TEST_P(RandomScripts, EqualTheReferenceModel) { check(equals_the_reference); }
TEST_P(RandomScripts, GiveTwinsTheSameChecksum) { check(twins_agree, 3); }
TEST_P(RandomScripts, AllocateNothingAfterReserve) { check(reserving_is_enough, 5); }
TEST_P(RandomScripts, SurviveAnyFailedAllocation) { check(survives_any_failed_allocation, 10); }
TEST_P(RandomScripts, GoOnAfterALoad) { check(loading_changes_nothing, 3); }
TEST_P(RandomScripts, GoOnAfterARewind) { check(rewinding_changes_nothing, 3); }
TEST_P(RandomScripts, ReplayFromTheirRecordings) { check(recordings_replay, 3); }
TEST_P(RandomScripts, AreNotHarmedByForgedSaves) { check(forged_saves_do_no_harm, 20); }

INSTANTIATE_TEST_SUITE_P(Profiles, RandomScripts, testing::ValuesIn(profiles()));

// The rulesets differ, so each one is a planted fault for the other.
TEST(Differential, FindsAPlantedFaultAndShrinksItToAFewCalls) {
    const Property other_ruleset_is_equal = [](const Script& script) {
        Player<World> engine({.ruleset = Ruleset::fbs_0_1, .limits = script.desc.limits});
        Player<reference::World> model(script.desc);
        std::string difference;
        for (auto call = script.calls.begin(); call != script.calls.end() && difference.empty(); ++call) {
            engine.play(*call);
            model.play(*call);
            difference = first_difference(engine.world, model.world);
        }
        return difference;
    };
    const Script script = Author::write(profiles().at(1), Ruleset::standard, 1);
    ASSERT_NE(other_ruleset_is_equal(script), "");

    const Script smallest = shrink(script, other_ruleset_is_equal);
    EXPECT_NE(other_ruleset_is_equal(smallest), "");
    EXPECT_GT(script.calls.size(), 200U);
    EXPECT_LT(smallest.calls.size(), 25U) << smallest;
}

// Equal worlds in which nothing happens would prove nothing.
TEST_P(RandomScripts, MoveGoodsAndMeetRefusals) {
    std::uint64_t consumed = 0;
    std::uint64_t refused = 0;
    std::uint64_t made = 0;
    for (std::uint64_t seed = 0; seed < GetParam().scripts; ++seed) {
        const Script script = Author::write(GetParam(), Ruleset::standard, seed);
        Player<reference::World> model(script.desc);
        for (const Call& call : script.calls) refused += model.play(call).code != Code::ok;
        for (const Resource resource : script_resources) consumed += model.world.totals(resource).consumed;
        made += script.calls.size();
    }
    EXPECT_GT(consumed, GetParam().scripts);
    EXPECT_GT(refused, 0U);
    EXPECT_LT(refused, made / 2);
}

} // namespace
} // namespace brigade::test
