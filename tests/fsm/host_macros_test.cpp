// Unreal and Windows define these. The standard headers come first, as they do in such programs.

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <concepts>
#include <cstring>
#include <optional>
#include <span>

// NOLINTBEGIN(readability-identifier-naming)
#define check(...) not usable
#define verify(...) not usable
#define ensure(...) not usable
#define min(...) not usable
#define max(...) not usable
// NOLINTEND(readability-identifier-naming)

#include <brigade/fsm.hpp>

namespace {

TEST(HostMacros, DoNotBreakTheHeaders) {
    enum class Lamp : std::uint8_t { off, on };
    using Lamps = brigade::fsm::Machine<Lamp>;
    Lamps::Definition rules;
    rules.states<Lamp>("Lamp", {"Off", "On"});
    rules.from(Lamp::off).to(Lamp::on);
    Lamps lamps = Lamps::create(rules).value();
    ASSERT_TRUE(lamps.spawn(Lamp::off));
    ASSERT_TRUE(lamps.step());
    EXPECT_EQ(lamps.count(Lamp::on), 1);
}

} // namespace
