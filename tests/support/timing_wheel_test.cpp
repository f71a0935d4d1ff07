#include "support/timing_wheel.hpp"

#include "helpers/dice.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <vector>

namespace brigade::detail {
namespace {

/// The owner of a wheel: entities that each know when they are due.
struct Wheel : testing::Test {
    static constexpr std::uint32_t entities = 200;

    void SetUp() override { ASSERT_TRUE(wheel.reserve(entities)); }

    auto due_of() {
        return [this](std::uint32_t index) { return due[index]; };
    }

    void book(std::uint32_t index, Tick tick) {
        if (std::exchange(due[index], never) != never) wheel.cancel(entities, now, due_of());
        due[index] = tick;
        wheel.file(index, tick, now);
    }

    /// As the engine does: runs this tick, and skips the quiet ones after it up to `limit`. Returns who woke.
    std::vector<std::uint32_t> run_tick(Tick limit) {
        std::vector<std::uint32_t> woken;
        for (const std::uint32_t index : wheel.take(now, due_of())) {
            if (due[index] != now) continue;
            due[index] = never;
            woken.push_back(index);
        }
        now = wheel.next_busy_tick(now + 1, limit);
        return woken;
    }

    Memory memory{Allocator{}};
    TimingWheel wheel{memory};
    std::vector<Tick> due = std::vector<Tick>(entities, never);
    Tick now = 0;
};

TEST_F(Wheel, WithNothingDueSkipsToTheLimit) { EXPECT_EQ(wheel.next_busy_tick(5, Tick{1} << 50), Tick{1} << 50); }

TEST_F(Wheel, WakesEverybodyWhoSharesATick) {
    for (std::uint32_t index = 0; index < entities; ++index) book(index, 7);
    EXPECT_EQ(run_tick(100).size(), 0U);
    EXPECT_EQ(now, 7U);
    EXPECT_EQ(run_tick(100).size(), entities);
}

TEST_F(Wheel, ReachesAFarTickInAtMostOneStopForEachBit) {
    const Tick far = (Tick{1} << 60) - 1;
    book(3, far);
    for (int stops = 0; stops < 60 && now < far; ++stops) run_tick(never);
    EXPECT_EQ(now, far);
    EXPECT_THAT(run_tick(never), testing::ElementsAre(3));
}

TEST_F(Wheel, ForgetsEverythingWhenCleared) {
    book(0, 9);
    book(1, 90'000);
    wheel.clear();
    EXPECT_EQ(wheel.next_busy_tick(0, 100'000), 100'000U);
}

TEST_F(Wheel, MissesNobodyUnderRandomBookingAndCancelling) {
    constexpr Tick window = TimingWheel::window;
    test::Dice dice(1);
    std::size_t woken = 0;
    for (int i = 0; i < 50'000; ++i) {
        const Tick delays[] = {dice.below(70), window - 2 + dice.below(4), (dice.below(9) + 1) * window - now % window,
                               dice.bits() >> (24 + dice.below(30))};
        const std::uint32_t index = dice.below(entities);
        book(index, now + delays[dice.below(4)]);
        woken += run_tick(now + 1 + (dice.bits() >> (30 + dice.below(34)))).size();
        ASSERT_GE(*std::ranges::min_element(due), now) << "after " << i << " bookings";
    }
    EXPECT_GT(woken, 5000U);
}

} // namespace
} // namespace brigade::detail
