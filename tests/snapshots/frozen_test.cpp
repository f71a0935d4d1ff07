#include "snapshots/frozen.hpp"

#include <gtest/gtest.h>

namespace brigade::test {
namespace {

std::string stem(std::uint32_t version) { return FIXTURES "/v" + std::to_string(version); }

TEST(FrozenFiles, OfEveryVersionOpenWholeAndContinueToKnownChecksums) {
    for (std::uint32_t version = 1; version <= format_version; ++version) {
        EXPECT_EQ(account_of(stem(version)), as_text(read_file(stem(version) + ".txt"))) << "version " << version;
    }
}

TEST(FrozenFiles, OfThisVersionAreWrittenAgainByteForByte) {
    const Bytes save = read_file(stem(format_version) + ".save");
    EXPECT_EQ(saved(loaded(save), attachment(save).value()), save);

    const Bytes machine = read_file(stem(format_version) + ".machine");
    Hive hive = Hive::create(hive_rules()).value();
    hive.load(machine).or_abort();
    EXPECT_EQ(saved(hive.core()), machine);
}

} // namespace
} // namespace brigade::test
