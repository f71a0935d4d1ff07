// Saves whose integrity value is correct, and whose contents are not.

#include "snapshots/common.hpp"
#include "snapshots/forgery.hpp"

namespace brigade::test {
namespace {

class ForgedSave : public testing::Test {
protected:
    Status load() { return target.load(forgery.sealed()); }

    Village village = busy_village();
    Forgery forgery{village.world};
    World target = World::create().value();
};

TEST_F(ForgedSave, IsTheRealOneUntilItIsChanged) { EXPECT_EQ(forgery.sealed(), saved(village.world)); }

TEST_F(ForgedSave, CannotPutAWorkerAtAMissingNode) {
    forgery.at("worker", village.idler.index(), "node") = 3;
    EXPECT_THAT(load(), is_refusal(Code::damaged, "worker 7 is impossible"));
}

TEST_F(ForgedSave, CannotPutTwoWorkersInOneSlot) {
    forgery.at("worker", village.staff[1].index(), "slot") = 0;
    EXPECT_THAT(load(), is_refusal(Code::damaged, "worker 5 is impossible"));
}

TEST_F(ForgedSave, CannotFeedAChainFromAMissingStation) {
    forgery.at("chain", 0, "source") = 9;
    EXPECT_THAT(load(), is_refusal(Code::damaged, "chain 0 is impossible"));
}

TEST_F(ForgedSave, CannotMakeGoodsFromNothing) {
    ++forgery.at("resource", 1, "exported");
    EXPECT_THAT(load(), is_refusal(Code::damaged, "the books of resource 1 do not balance"));
}

TEST_F(ForgedSave, CannotHaveBytesLeftOver) {
    forgery.fields.push_back({});
    EXPECT_THAT(load(), is_refusal(Code::damaged, "1 bytes are left over"));
}

TEST_F(ForgedSave, CannotClaimMoreEntitiesThanItHasBytes) {
    forgery.at("link ids", 0, "indices_used") = largest_world.links;
    // Had it asked for any memory first, that would be the refusal.
    EXPECT_THAT(target.load(forgery.sealed(), {.memory_bytes = 1}), is_refusal(Code::damaged, "too short"));
}

TEST_F(ForgedSave, CannotTakeGigabytesWithOneNumber) {
    forgery.at("chain", 0, "first_slot_in_pool") = 2'000'000'000;
    EXPECT_THAT(load(), is_refusal(Code::capacity, "more memory than the limit of 1073741824 bytes"));
}

void expect_each_accepted_change_to_show(const World& world) {
    Forgery forgery(world);
    World target = World::create().value();
    const Checksums original = world.checksums();
    std::size_t accepted = 0;
    for (Forgery::Field& field : forgery.fields) {
        SCOPED_TRACE(text(field.entity, ' ', field.index, ": ", field.name));
        ++field.number;
        const Status status = target.load(forgery.sealed());
        --field.number;
        if (!status) continue;
        ++accepted;
        Difference first;
        ASSERT_EQ(world.diff(target, {&first, 1})->size(), 1U);
        EXPECT_EQ(std::tuple(first.subsystem, first.entity, first.index, first.field),
                  std::tuple(field.subsystem, field.entity, field.index, field.name));
        EXPECT_NE(target.checksums()[field.subsystem], original[field.subsystem]);
        EXPECT_NE(target.checksum(), original.whole);
    }
    EXPECT_GT(accepted, forgery.fields.size() / 4);
}

TEST_F(ForgedSave, ShowsEachAcceptedChangeInTheRightChecksumAndInTheDiff) {
    expect_each_accepted_change_to_show(village.world);
}

TEST_F(ForgedSave, OfAnEditedMapDoesSoToo) {
    const World edited = edited_village();
    ASSERT_EQ(edited.stats().blocked, 1U);
    expect_each_accepted_change_to_show(edited);
}

} // namespace
} // namespace brigade::test
