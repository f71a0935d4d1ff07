#include "helpers/dice.hpp"
#include "support/roster.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace brigade::detail {
namespace {

using testing::UnorderedElementsAre;

struct RosterTest : testing::Test {
    static constexpr std::uint32_t owners = 4, members = 12;

    void SetUp() override { ASSERT_TRUE(roster.reserve(owners, members)); }

    std::vector<std::uint32_t> members_of(std::uint32_t owner) const {
        std::vector<std::uint32_t> found;
        roster.for_each(owner, [&](std::uint32_t member) { found.push_back(member); });
        return found;
    }

    Memory memory{Allocator{}};
    Roster roster{memory};
};

TEST_F(RosterTest, LetsAVisitTakeAwayTheMemberThatItIsGiven) {
    for (const std::uint32_t member : {3, 5, 8}) roster.assign(member, 1);
    roster.for_each(1, [&](std::uint32_t member) { roster.assign(member, member == 5 ? none : 2); });
    EXPECT_EQ(roster.any(1), none);
    EXPECT_THAT(members_of(2), UnorderedElementsAre(3, 8));
}

TEST_F(RosterTest, KeepsItsMembersWhenItGrows) {
    roster.assign(11, 3);
    ASSERT_TRUE(roster.reserve(1000, 1000));
    roster.assign(999, 3);
    EXPECT_THAT(members_of(3), UnorderedElementsAre(11, 999));
    EXPECT_EQ(roster.any(999), none);
}

TEST_F(RosterTest, EqualsAListOfOwnersUnderRandomChanges) {
    test::Dice dice(1);
    std::vector<std::uint32_t> owner_of(members, none);
    for (int round = 0; round < 2000; ++round) {
        const std::uint32_t moved = dice.below(members);
        roster.assign(moved, owner_of[moved] = dice.one_in(4) ? none : dice.below(owners));
        for (std::uint32_t owner = 0; owner < owners; ++owner) {
            std::vector<std::uint32_t> expected;
            for (std::uint32_t member = 0; member < members; ++member) {
                if (owner_of[member] == owner) expected.push_back(member);
            }
            ASSERT_THAT(members_of(owner), testing::UnorderedElementsAreArray(expected));
            ASSERT_EQ(roster.any(owner) == none, expected.empty());
        }
    }
}

} // namespace
} // namespace brigade::detail
