#include "helpers/dice.hpp"
#include "support/fnv.hpp"
#include "support/integer.hpp"

#include <gmock/gmock.h>

namespace brigade::detail {
namespace {

TEST(Fnv, GivesThePublishedValueForFoobar) {
    Fnv fnv;
    for (const char letter : std::string("foobar")) fnv.add_u8(static_cast<std::uint8_t>(letter));
    EXPECT_EQ(fnv.value(), 0x85944171F73967E8U);
}

TEST(Fnv, ItsShortCutsEqualAddingByteByByte) {
    test::Dice dice(1);
    Fnv by_words, by_bytes;
    for (int i = 0; i < 50'000; ++i) {
        const int width = dice.one_in(2) ? 4 : 8;
        const std::uint32_t odds_of_other = dice.up_to(9);
        const std::uint64_t usual = dice.one_in(2) ? 0 : 0xFF;
        std::uint64_t value = 0;
        for (int at = 0; at < width; ++at) {
            const std::uint64_t byte = dice.one_in(odds_of_other) ? dice.up_to(256) - 1 : usual;
            by_bytes.add_u8(static_cast<std::uint8_t>(byte));
            value |= byte << (8 * at);
        }
        if (width == 4) by_words.add_u32(static_cast<std::uint32_t>(value));
        if (width == 8) by_words.add_u64(value);
        ASSERT_EQ(by_words.value(), by_bytes.value()) << width << " bytes of " << std::hex << value;
    }
}

TEST(Integer, ARootIsExactAtASquareAndOneMoreJustPastIt) {
    EXPECT_EQ(root_rounded_up(0), 0U);
    for (const std::uint64_t root : {2U, 3U, 65536U, 94906267U, 0xFFFFFFFEU}) {
        EXPECT_EQ(root_rounded_up(root * root - 1), root);
        EXPECT_EQ(root_rounded_up(root * root), root);
        EXPECT_EQ(root_rounded_up(root * root + 1), root + 1);
    }
}

TEST(Integer, SaturationStopsAtTheLargestValue) {
    EXPECT_EQ(saturating_add(largest_u64 - 2, 1), largest_u64 - 1);
    EXPECT_EQ(saturating_add(largest_u64 - 2, 3), largest_u64);
    EXPECT_EQ(saturating_multiply(1ULL << 32, 1ULL << 31), 1ULL << 63);
    EXPECT_EQ(saturating_multiply(1ULL << 32, 1ULL << 32), largest_u64);
    EXPECT_EQ(saturating_multiply(largest_u64, 0), 0U);
}

} // namespace
} // namespace brigade::detail
