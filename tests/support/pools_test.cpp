#include "helpers/dice.hpp"
#include "reference/slot_pool.hpp"
#include "support/id_pool.hpp"
#include "support/range_pool.hpp"

#include <gmock/gmock.h>

#include <map>
#include <vector>

namespace brigade::detail {
namespace {

using testing::ElementsAre;

/// Room for 8 ids of kind 2, which retire at generation 3.
struct IdPoolTest : testing::Test {
    void SetUp() override { ASSERT_TRUE(pool.reserve(8)); }

    std::vector<std::uint32_t> add(std::size_t count) {
        std::vector<std::uint32_t> indices(count);
        for (std::uint32_t& index : indices) index = pool.add();
        return indices;
    }

    Memory memory{Allocator{}};
    IdPool pool{memory, 2, 3};
};

TEST_F(IdPoolTest, TakesTheLatestFreedIndexAndThenTheLowestUnused) {
    EXPECT_THAT(add(3), ElementsAre(0, 1, 2));
    pool.remove(0);
    pool.remove(2);
    EXPECT_THAT(add(3), ElementsAre(2, 0, 3));
    EXPECT_EQ(pool.count(), 4U);
}

TEST_F(IdPoolTest, ContainsOnlyTheLivingGenerationOfItsOwnKind) {
    const std::uint64_t old = pool.bits(pool.add());
    pool.remove(0);
    EXPECT_FALSE(pool.contains(old));
    EXPECT_FALSE(pool.contains(id_bits(1, 0))) << "the bare generation of a free index";
    const std::uint64_t living = pool.bits(pool.add());
    EXPECT_TRUE(pool.contains(living));
    for (const std::uint64_t other : {old, std::uint64_t{0}, living + 1, living | std::uint64_t{1} << 62}) {
        EXPECT_FALSE(pool.contains(other)) << std::hex << other;
    }
}

TEST_F(IdPoolTest, AfterClearingReusesIndicesInAscendingOrder) {
    add(3);
    pool.remove(1);
    pool.clear();
    EXPECT_EQ(pool.count(), 0U);
    EXPECT_THAT(add(4), ElementsAre(0, 1, 2, 3));
    EXPECT_EQ(pool.generation(1), 2U);
}

TEST_F(IdPoolTest, RetiresAnIndexAtItsLastGeneration) {
    for (int generation = 1; generation <= 3; ++generation) pool.remove(pool.add());
    EXPECT_THAT(add(1), ElementsAre(1));
    pool.clear();
    EXPECT_THAT(add(2), ElementsAre(1, 2));
}

std::map<std::uint32_t, std::uint32_t> free_ranges(const RangePool& pool) {
    std::map<std::uint32_t, std::uint32_t> ranges;
    pool.for_each_free([&](std::uint32_t start, std::uint32_t length) {
        EXPECT_TRUE(ranges.empty() || ranges.rbegin()->first < start);
        ranges[start] = length;
    });
    return ranges;
}

TEST(RangePool, OfSizeZeroHasNoFreeRange) {
    Memory memory{Allocator{}};
    const RangePool pool(memory, 0);
    EXPECT_EQ(pool.find(1), none);
    EXPECT_TRUE(free_ranges(pool).empty());
}

TEST(RangePool, EqualsAPlainFirstFitUnderRandomUse) {
    constexpr std::uint32_t size = 400;
    Memory memory{Allocator{}};
    RangePool pool(memory, size);
    ASSERT_TRUE(pool.reserve(size));
    reference::SlotPool model(size);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> taken;
    test::Dice dice(1);
    for (int i = 0; i < 10'000; ++i) {
        const bool filling = i / 500 % 2 == 0;
        if (taken.empty() || dice.one_in(3) != filling) {
            const std::uint32_t length = dice.up_to(12), start = model.take(length);
            ASSERT_EQ(pool.find(length), start);
            if (start != none) taken.emplace_back(pool.take(length), length);
        } else {
            std::swap(taken[dice.below(taken.size())], taken.back());
            pool.give_back(taken.back().first, taken.back().second);
            model.give_back(taken.back().first, taken.back().second);
            taken.pop_back();
        }
        ASSERT_EQ(pool.used(), model.used());
        ASSERT_EQ(free_ranges(pool), model.free_ranges());
    }
}

} // namespace
} // namespace brigade::detail
