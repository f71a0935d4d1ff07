#include "helpers/level.hpp"

#include <gmock/gmock.h>

namespace brigade::test {
namespace {

/// The slots from first to last: an item's timer, or a dot.
std::string picture(const Level& level, ChainId chain) {
    std::string slots;
    for (std::uint32_t index = 0; index < level[chain].slot_count; ++index) {
        const SlotInfo slot = level.slot(chain, index);
        slots += slot.item == no_resource ? "." : std::to_string(slot.timer);
    }
    return slots;
}

std::vector<std::string> film(Level& level, ChainId chain, std::size_t ticks) {
    std::vector<std::string> pictures(ticks);
    for (std::string& each : pictures) {
        level.step();
        each = picture(level, chain);
    }
    return pictures;
}

using testing::ElementsAre;

TEST(Chain, AnItemStaysInEachSlotForTheHandoffTime) {
    Level level;
    const StationId store = level.store(level.home);
    const ChainId chain = level.staffed_chain(level.pile(level.home, 1), store, 3, 2);
    EXPECT_THAT(film(level, chain, 8), ElementsAre("...", "2..", "1..", ".2.", ".1.", "..2", "..1", "..."));
    EXPECT_EQ(level[store].input_stock, 1U);
}

TEST(Chain, TheLastSlotIsFreeOnlyOnTheTickAfterItsItemIsPut) {
    Level level;
    const ChainId chain = level.staffed_chain(level.pile(level.home, 2), level.store(level.home), 2, 2);
    EXPECT_THAT(film(level, chain, 7), ElementsAre("..", "2.", "1.", "22", "11", "0.", ".2"));
}

TEST(Chain, DeliversAnItemEveryHandoffPlusOneTicksWhateverItsLength) {
    for (const std::uint32_t slots : {1, 2, 30}) {
        Level level;
        const ChainId chain = level.staffed_chain(level.pile(level.home, 9999), level.store(level.home), slots, 4);
        level.step(1000);
        const std::uint64_t before = level[chain].delivered;
        level.step(500);
        EXPECT_EQ(level[chain].delivered - before, 100U) << slots << " slots";
    }
}

TEST(Chain, BacksUpWhenItsDestinationIsFull) {
    Level level;
    const ChainId chain = level.staffed_chain(level.pile(level.home, 99), level.store(level.home, 2), 4, 3);
    level.step(100);
    EXPECT_EQ(picture(level, chain), "0000");
    EXPECT_EQ(level[chain].taken, 6U);
    EXPECT_EQ(level[chain].delivered, 2U);
    EXPECT_NE(level[chain].waiting_to_put_since, never);
    EXPECT_EQ(level[chain].waiting_to_take_since, never);
}

TEST(Chain, ItemsQueueBehindAVacantSlotUntilItIsStaffed) {
    Level level;
    const ChainId chain = level.chain(level.pile(level.home, 99), level.store(level.home), 4, 3);
    for (const std::uint32_t slot : {0, 1, 3}) level.staff(chain, slot);
    level.step(100);
    EXPECT_EQ(picture(level, chain), "00..");
    level.staff(chain, 2);
    EXPECT_THAT(film(level, chain, 2), ElementsAre("00..", "333."));
}

TEST(Chain, AnItemKeepsItsTimerWhileItsSlotIsVacant) {
    Level level;
    const ChainId chain = level.staffed_chain(level.pile(level.home, 1), level.store(level.home), 2, 5);
    level.step(4);
    level.world.command_idle(level.slot(chain, 0).worker).or_abort();
    level.step(100);
    level.staff(chain, 0);
    EXPECT_THAT(film(level, chain, 4), ElementsAre("3.", "2.", "1.", ".5"));
}

TEST(Chain, ItemsPastAVacantSlotGoOn) {
    Level level;
    const ChainId chain = level.staffed_chain(level.pile(level.home, 99), level.store(level.home), 3, 2);
    level.step(4);
    ASSERT_EQ(picture(level, chain), "22.");
    level.world.command_idle(level.slot(chain, 0).worker).or_abort();
    EXPECT_THAT(film(level, chain, 4), ElementsAre("21.", "2.2", "2.1", "2.."));
}

TEST(Chain, KeepsItsPlaceAtAStationUntilTheTickAfterItsStaffLeave) {
    Level level;
    const ChainId chain = level.staffed_chain(level.pile(level.home, 0), level.store(level.home), 1, 2);
    level.step(10);
    level.world.command_idle(level.slot(chain, 0).worker).or_abort();
    EXPECT_EQ(level[chain].waiting_to_take_since, 1U);
    level.step();
    EXPECT_EQ(level[chain].waiting_to_take_since, never);
}

TEST(Slot, IsReservedAtOnceAndStaffedOnArrivalAtTheAccessNode) {
    Level level;
    const ChainId chain = level.chain(level.pile(level.home, 0), level.store(level.home), 2, 2);
    const WorkerId worker = level.world.add_worker({.node = level.road(300), .speed_mm_per_tick = 100}).value();
    level.world.command_slot({worker, chain, 1}).or_abort();
    level.step(3);
    EXPECT_EQ(level.slot(chain, 1), SlotInfo{.reserved = worker});
    EXPECT_EQ(level[chain].staffed, 0U);
    EXPECT_EQ(level[worker].state, WorkerState::travel);
    level.step();
    EXPECT_EQ(level.slot(chain, 1), SlotInfo{.worker = worker});
    EXPECT_EQ(level[chain].staffed, 1U);
    EXPECT_EQ(level[worker].state, WorkerState::slot);
}

TEST(Slot, IsRefusedToOthersAndGrantedAgainToItsHolderWithNoEffect) {
    Level level;
    const ChainId chain = level.chain(level.pile(level.home, 0), level.store(level.home), 1, 2);
    const WorkerId holder = level.staff(chain, 0), other = level.worker();
    for (const WorkerState state : {WorkerState::travel, WorkerState::slot}) {
        EXPECT_EQ(level.world.command_slot({other, chain, 0}).code, Code::state);
        EXPECT_EQ(level.world.command_slot({holder, chain, 0}).code, Code::ok);
        EXPECT_EQ(level[holder].state, state);
        level.step();
    }
}

} // namespace
} // namespace brigade::test
