#include "maps/common.hpp"

#include <bit>

namespace brigade::test {
namespace {

using Links = MapTest;

TEST_F(Links, HaveATravelLengthThatIsRoundedUp) {
    const NodeId end = node();
    const auto travel_mm = [&](std::uint16_t speed_percent) {
        return read(world.add_link({home, end, 1, 1000, speed_percent}).value()).travel_mm;
    };
    EXPECT_EQ(travel_mm(100), 1000U);
    EXPECT_EQ(travel_mm(300), 334U);
    EXPECT_EQ(travel_mm(1), 100'000U);
    EXPECT_EQ(travel_mm(65535), 2U);
}

TEST_F(Links, AreWalkedAtTheirSpeedAndReportProgressInRealMillimetres) {
    const NodeId end = node();
    const LinkId road = world.add_link({home, end, 1, 1000, 300}).value();
    const WorkerId worker = walker(end);
    step(2);
    EXPECT_EQ(place(worker), at(home, road, 100 * 1000 / 334));
    EXPECT_EQ(ticks_until_idle(worker), 3U);
}

TEST_F(Links, ArePassedOnlyIfOpenAndInTheirDirection) {
    const NodeId end = node();
    const LinkId way = link(home, end, 100);
    const auto passable = [&](Direction direction, bool closed) {
        change({.link = way, .direction = direction, .closed = closed});
        return std::pair(world.reachable(query, home, end).value(), world.reachable(query, end, home).value());
    };
    EXPECT_EQ(passable(Direction::a_to_b, false), std::pair(true, false));
    EXPECT_EQ(passable(Direction::b_to_a, false), std::pair(false, true));
    EXPECT_EQ(passable(Direction::a_to_b, true), std::pair(false, false));
    EXPECT_EQ(passable(Direction::both, true), std::pair(false, false));
    EXPECT_EQ(passable(Direction::both, false), std::pair(true, true));
}

TEST_F(Links, AndNodesTakeTheNumberThatWasFreedLastButNotItsId) {
    const std::array ends{road(1), road(1), road(1)};
    const LinkId kept = world.link_id(1), gone = world.link_id(2);
    remove(ends[0]);
    remove(ends[2]);
    for (const std::uint32_t number : {3, 1, 4}) {
        const NodeId end = node();
        EXPECT_EQ(end.index(), number);
        EXPECT_EQ(link(home, end, 1).index(), number - 1);
    }
    EXPECT_EQ(read(kept).b, ends[1]);
    EXPECT_EQ(world.link(gone).code(), Code::invalid);
    EXPECT_EQ(world.remove_link(gone).code, Code::invalid);
    EXPECT_EQ(world.remove_node(ends[0]).code(), Code::invalid);
}

TEST_F(Links, AndNodesAreNumberedFromZeroAgainOnANewMap) {
    const std::array ends{road(1), road(1), road(1)};
    remove(ends[2]);
    remove(ends[1]);
    world.set_graph(std::array<NodeDesc, 1>{}, {}).or_abort();
    const NodeId end = node();
    EXPECT_EQ(end.index(), 1U);
    EXPECT_EQ(link(world.node_id(0), end, 1).index(), 0U);
}

TEST_F(Links, MustHaveATravelLengthBelow2To32) {
    const NodeId end = node();
    EXPECT_EQ(read(world.add_link({home, end, 1, 0x7FFF'FFFF, 50}).value()).travel_mm, 0xFFFF'FFFE);
    EXPECT_EQ(world.add_link({home, end, 1, 0x8000'0000, 50}).code(), Code::invalid);
}

TEST_F(Fork, ARefusedEditChangesNothing) {
    walker(goal);
    step(3);
    const Bytes before = saved(world);
    EXPECT_EQ(world.change_link({.link = first, .capacity = 0, .closed = true}).code, Code::invalid);
    EXPECT_EQ(world.change_link({.link = first, .length_mm = 5, .speed_percent = 0}).code, Code::invalid);
    EXPECT_EQ(world.change_link({.link = first, .length_mm = unlimited, .speed_percent = 99}).code, Code::invalid);
    EXPECT_EQ(world.change_link({.link = first, .direction = std::bit_cast<Direction>(std::uint8_t{3})}).code,
              Code::invalid);
    EXPECT_EQ(world.split_link({first, 0}).code(), Code::invalid);
    EXPECT_EQ(world.split_link({first, 1000}).code(), Code::invalid);
    EXPECT_EQ(world.set_tile({}).code(), Code::state);
    EXPECT_EQ(saved(world), before);
}

/// A link of 1 m for two at a time. One walks it each way and is 300 mm along, and two stand in line at each end.
struct Bridge : MapTest {
    Bridge() { step(4); }

    NodeId far = node({1000, 0, -10}, 5);
    LinkId bridge = link(home, far, 1000, 2);
    WorkerId from_a = walker(far), from_b = walker_from(far, home);
    std::array<WorkerId, 2> at_b{walker_from(far, home), walker_from(far, home)}, at_a{walker(far), walker(far)};
};

TEST_F(Bridge, ClosedIsFinishedByItsWalkersAndItsLineStartsAgain) {
    close(bridge);
    EXPECT_EQ(read(bridge).queued, 0U);
    EXPECT_EQ(place(at_a[0]), at(home));
    EXPECT_EQ(std::pair(read(at_a[0]).state, read(at_a[0]).goal), std::pair(WorkerState::travel, far));
    EXPECT_EQ(ticks_until_idle(from_a), 7U);
    EXPECT_EQ(place(from_b), at(home));
    EXPECT_EQ(world.stats().blocked, 4U);
}

TEST_F(Bridge, MadeOneWayIsFinishedAndKeepsThoseInLineWhoCanPass) {
    change({.link = bridge, .direction = Direction::a_to_b});
    EXPECT_EQ(place(at_a[1]), at(home, bridge));
    EXPECT_EQ(place(at_b[1]), at(far));
    EXPECT_EQ(ticks_until_idle(from_b), 7U);
    EXPECT_EQ(place(from_b), at(home));
}

TEST_F(Bridge, NarrowedKeepsItsWalkersAndAdmitsFewer) {
    change({.link = bridge, .capacity = 1});
    EXPECT_EQ(read(bridge).walkers, 2U);
    EXPECT_EQ(ticks_until_idle(from_b), 7U);
    EXPECT_EQ(std::pair(read(bridge).walkers, read(bridge).queued), std::pair(1U, 3U));
}

TEST_F(Bridge, WidenedLetsItsLineMoveOnTheNextTick) {
    change({.link = bridge, .capacity = 5});
    EXPECT_EQ(read(bridge).queued, 4U);
    step();
    EXPECT_EQ(read(bridge).queued, 1U);
    EXPECT_TRUE(read(at_a[1]).queued);
}

TEST_F(Bridge, OfAnotherLengthOrSpeedLeavesWalkersTheirShareAndKeepsItsLine) {
    change({.link = bridge, .length_mm = 2005});
    EXPECT_EQ(place(from_a), at(home, bridge, 601));
    change({.link = bridge, .speed_percent = 500});
    EXPECT_EQ(place(from_b), at(far, bridge, 600));
    EXPECT_EQ(read(bridge).queued, 4U);
    EXPECT_EQ(ticks_until_idle(from_a), 3U) << "281 mm of 401 were left";
}

TEST_F(Bridge, GivenALengthOfZeroGetsTheStraightLine) {
    change({.link = bridge, .length_mm = 0});
    EXPECT_EQ(read(bridge).length_mm, 1001U);
}

TEST_F(Bridge, SplitLeavesEachWalkerOnTheHalfThatItsProgressPutsItOn) {
    const Split split = world.split_link({bridge, 300}).value();
    EXPECT_EQ(place(from_a), at(split.node, split.link, 0));
    EXPECT_EQ(place(from_b), at(far, split.link, 300));
    EXPECT_EQ(ticks_until_idle(from_a), 7U);
}

TEST_F(Bridge, SplitMovesTheLineAtBToTheNewLinkInOrder) {
    const Split split = world.split_link({bridge, 500}).value();
    EXPECT_EQ(place(at_a[1]), at(home, bridge));
    EXPECT_EQ(place(at_b[1]), at(far, split.link));
    step();
    EXPECT_EQ(std::pair(read(at_b[0]).queued, read(at_b[1]).queued), std::pair(false, true));
}

TEST_F(Links, AreSplitAtAPointRoundedTowardAIntoHalvesOfTheirKind) {
    const NodeId a = node({0, 5, 0}, 7), b = node({100, 5, -100}, 8);
    const LinkId whole = world.add_link({a, b, 3, 900, 50, Direction::b_to_a, true}).value();
    const Split split = world.split_link({whole, 600}).value();
    EXPECT_EQ(world.node(split.node).value(), (NodeInfo{{66, 5, -66}, 7}));
    EXPECT_EQ(read(whole), (LinkInfo{a, split.node, 3, 600, 0, 0, 0, 1200, 50, Direction::b_to_a, true}));
    EXPECT_EQ(read(split.link), (LinkInfo{split.node, b, 3, 300, 0, 0, 0, 600, 50, Direction::b_to_a, true}));
}

TEST_F(Bridge, RemovedPutsBackThoseShortOfHalfWayAndItsLineStartsAgain) {
    step();
    remove(bridge);
    EXPECT_EQ(place(from_a), at(home));
    EXPECT_EQ(place(from_b), at(far));
    EXPECT_EQ(place(at_b[0]), at(far));
    EXPECT_EQ(std::pair(world.stats().travelling, world.stats().queued), std::pair(6U, 0U));
    const LinkId rebuilt = link(home, far, 1000);
    step();
    EXPECT_EQ(read(rebuilt).walkers, 6U);
}

TEST_F(Bridge, RemovedPutsThoseHalfWayOnTheFarEnd) {
    step(2);
    remove(bridge);
    EXPECT_EQ(place(from_a), at(far));
    EXPECT_EQ(place(from_b), at(home));
    EXPECT_EQ(ticks_until_idle(from_a), 1U);
}

} // namespace
} // namespace brigade::test
