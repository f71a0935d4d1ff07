#include "helpers/dice.hpp"
#include "helpers/test_allocator.hpp"
#include "support/stack_pool.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace brigade::detail {
namespace {

struct StackPoolTest : testing::Test {
    using Pool = StackPool<std::uint64_t>;

    void fill(Stack& stack, std::uint32_t count) {
        ASSERT_TRUE(pool.make_room(count));
        for (std::uint32_t value = 0; value < count; ++value) pool.push(stack, value);
    }

    std::vector<std::uint64_t> from_the_top(const Stack& stack) const {
        std::vector<std::uint64_t> values;
        Pool::for_each(pool, stack, [&](std::uint64_t value) { values.push_back(value); });
        return values;
    }

    test::TestAllocator allocator;
    Memory memory{allocator.hooks()};
    Pool pool{memory};
};

TEST_F(StackPoolTest, UsesTheRoomOfStacksThatWereEmptiedOrCleared) {
    Stack first, second, third;
    fill(first, 1000);
    allocator.allow(0);
    pool.empty(first);
    fill(second, 1000);
    pool.clear();
    fill(third, 1000);
    EXPECT_FALSE(allocator.has_refused());
    EXPECT_EQ(pool.top(third), 999U);
}

TEST_F(StackPoolTest, KeepsItsStacksWhenItFindsNoRoom) {
    Stack stack;
    fill(stack, 3);
    EXPECT_FALSE(pool.make_room(std::uint64_t{1} << 40));
    allocator.allow(0);
    EXPECT_FALSE(pool.make_room(100'000));
    EXPECT_THAT(from_the_top(stack), testing::ElementsAre(2, 1, 0));
}

TEST_F(StackPoolTest, LetsAVisitWriteTheValues) {
    Stack stack;
    fill(stack, 9);
    Pool::for_each(pool, stack, [](std::uint64_t& value) { value *= 2; });
    EXPECT_THAT(from_the_top(stack), testing::ElementsAre(16, 14, 12, 10, 8, 6, 4, 2, 0));
}

TEST_F(StackPoolTest, EqualsVectorsUnderRandomChanges) {
    test::Dice dice(1);
    std::array<Stack, 5> stacks;
    std::array<std::vector<std::uint64_t>, 5> expected;
    for (int round = 0; round < 3000; ++round) {
        const std::uint32_t which = dice.below(stacks.size());
        Stack& stack = stacks.at(which);
        std::vector<std::uint64_t>& values = expected.at(which);
        const std::uint32_t pushes = dice.below(20);
        ASSERT_TRUE(pool.make_room(pushes));
        for (std::uint32_t left = pushes; left > 0; --left) pool.push(stack, values.emplace_back(dice.bits()));
        for (std::uint32_t left = dice.below(20); left > 0 && !values.empty(); --left, values.pop_back())
            ASSERT_EQ(pool.pop(stack), values.back());
        ASSERT_EQ(from_the_top(stack), std::vector(values.rbegin(), values.rend()));
        if (!dice.one_in(30)) continue;
        pool.empty(stack);
        values.clear();
    }
}

} // namespace
} // namespace brigade::detail
