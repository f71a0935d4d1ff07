#include "fixtures.hpp"

namespace brigade::fsm::test {
namespace {

class Transitions : public testing::Test {
protected:
    void start(const MachineDesc& desc = {}) {
        built_.emplace_back(Workers::create(rules, desc).value());
        agent = machine().spawn(Task::idle, Health::well).value();
    }
    Workers& machine() { return built_.back(); }
    std::string tasks(int steps) { return tasks_over(machine(), agent, steps); }

    Workers::Definition rules = blank();
    AgentId agent;

private:
    std::vector<Workers> built_;
};

TEST_F(Transitions, OneWithNoConditionIsTakenOnTheNextStepAndOnlyOneIsTakenEachStep) {
    rules.from(Task::idle).to(Task::work);
    rules.from(Task::work).to(Task::flee);
    start();
    EXPECT_EQ(tasks(3), "WFF");
}

TEST_F(Transitions, AfterWaitsThatManySteps) {
    rules.from(Task::idle).to(Task::work).after(3);
    rules.from(Task::work).to(Task::idle).after(2);
    start();
    EXPECT_EQ(tasks(9), "IIWWIIIWW");
}

TEST_F(Transitions, AWaitOfManyHundredStepsEndsOnTime) {
    rules.from(Task::idle).to(Task::work).after(1024);
    start();
    EXPECT_EQ(tasks(1024), std::string(1023, 'I') + "W");
}

TEST_F(Transitions, TheFirstThatHoldsWins) {
    rules.from(Task::idle).to(Task::flee).after(3);
    const std::uint32_t winner = rules.from(Task::idle).to(Task::work).when([] { return true; }).after(2).rule();
    rules.from(Task::idle).to(Task::flee).after(2);
    start();
    EXPECT_EQ(tasks(2), "IW");
    EXPECT_EQ(machine().transitions<Task>()[0].rule, winner);
}

TEST_F(Transitions, ThoseFromAnyStateComeFirstButDoNotFireInTheirTarget) {
    rules.from(Task::idle).to(Task::work);
    rules.from_any<Task>().to(Task::flee);
    rules.from(Task::flee).to(Task::work).after(2);
    start();
    EXPECT_EQ(tasks(5), "FFWFF");
}

TEST_F(Transitions, OneFromAnyStateCanLeaveSourcesOut) {
    rules.from(Task::idle).to(Task::work).after(2);
    rules.from_any<Task>().to(Task::flee).never_while(Task::idle);
    start();
    EXPECT_EQ(tasks(3), "IWF");
}

TEST_F(Transitions, ATimeoutOverridesGuardChanceAndSignal) {
    rules.from(Task::idle).to(Task::work).when([] { return false; }).chance(0).on(Alarm::bell).timeout(3);
    rules.from(Task::work).to(Task::flee).timeout(2);
    start();
    EXPECT_EQ(tasks(5), "IIWWF");
}

TEST_F(Transitions, AGuardCanComeBeforeItsTimeoutButNotBeforeItsLeastTime) {
    rules.from(Task::idle).to(Task::work).when([] { return true; }).after(2).timeout(9);
    start();
    EXPECT_EQ(tasks(2), "IW");
}

TEST_F(Transitions, BackLeadsToTheLastDifferentState) {
    rules.from(Task::idle).to(Task::work);
    rules.from(Task::work).to(Task::work).on(Alarm::bell);
    rules.from(Task::work).back().after(3);
    start();
    EXPECT_EQ(tasks(2), "WW");
    ASSERT_TRUE(machine().signal(agent, Alarm::bell));
    EXPECT_EQ(tasks(4), "WWWI");
    EXPECT_EQ(machine().previous<Task>(agent), Task::work);
}

TEST_F(Transitions, BackWithNoPreviousStateEntersTheSameAgain) {
    rules.from(Task::idle).back().after(2);
    start();
    EXPECT_EQ(tasks(2), "II");
    EXPECT_TRUE(machine().changed<Task>(agent));
    EXPECT_EQ(machine().previous<Task>(agent), std::nullopt);
}

TEST_F(Transitions, ASignalReachesEverySetAndLastsOneStep) {
    rules.from(Task::idle).to(Task::flee).on(Alarm::horn).after(2);
    rules.from(Health::well).to(Health::hurt).on(Alarm::horn);
    start();
    ASSERT_TRUE(machine().signal(agent, Alarm::horn));
    EXPECT_EQ(tasks(3), "III");
    EXPECT_TRUE(machine().is(agent, Health::hurt));
    ASSERT_TRUE(machine().signal(agent, Alarm::bell));
    EXPECT_EQ(tasks(1), "I");
    ASSERT_TRUE(machine().signal_all(Alarm::horn));
    EXPECT_EQ(tasks(1), "F");
}

TEST_F(Transitions, GatesSeeTheStatesFromBeforeTheStep) {
    rules.from(Health::well).to(Health::hurt).after(2);
    rules.from(Task::idle).to(Task::flee).only_while(Health::hurt, Health::dead);
    start();
    EXPECT_EQ(tasks(3), "IIF");
}

TEST_F(Transitions, TimeInAStateRunsOnBehindAClosedGate) {
    rules.only_while<Task>(Health::hurt);
    rules.from(Task::idle).to(Task::work).timeout(3);
    start();
    EXPECT_EQ(tasks(5), "IIIII");
    ASSERT_TRUE(machine().force(agent, Health::hurt));
    EXPECT_EQ(tasks(2), "IW");
}

TEST_F(Transitions, AnAgentThatLacksASetIsInNoneOfItsStates) {
    rules.from(Task::idle).to(Task::flee).only_while(Health::well, Health::hurt, Health::dead);
    rules.from(Task::idle).to(Task::work).never_while(Health::dead);
    start();
    agent = machine().spawn(Task::idle).value();
    EXPECT_EQ(tasks(1), "W");
}

TEST_F(Transitions, ForcingBeatsRulesAndGatesOnTheNextStep) {
    rules.never_while<Task>(Health::well);
    rules.from_any<Task>().to(Task::idle);
    start();
    ASSERT_TRUE(machine().force(agent, Task::work));
    ASSERT_TRUE(machine().force(agent, Task::flee));
    EXPECT_TRUE(machine().is(agent, Task::idle));
    EXPECT_EQ(tasks(1), "F");
    EXPECT_EQ(machine().transitions<Task>()[0].rule, Transition::forced);
}

TEST_F(Transitions, ASetCanBeDroppedAndGained) {
    start();
    ASSERT_TRUE(machine().drop<Task>(agent));
    EXPECT_EQ(tasks(1), "-");
    EXPECT_FALSE(machine().transitions<Task>()[0].to);
    ASSERT_TRUE(machine().force(agent, Task::work));
    EXPECT_EQ(tasks(1), "W");
    EXPECT_FALSE(machine().transitions<Task>()[0].from);
    EXPECT_EQ(machine().previous<Task>(agent), std::nullopt);
}

TEST_F(Transitions, TwoSetsMayRemoveTheSameAgent) {
    rules.from(Task::idle).remove().after(2);
    rules.from(Health::well).remove().after(2);
    start();
    EXPECT_EQ(tasks(2), "I-");
    EXPECT_THAT(machine().removed(), testing::ElementsAre(agent));
    EXPECT_TRUE(machine().transitions<Health>()[0].removes);
    EXPECT_EQ(machine().count(), 0);
}

TEST_F(Transitions, TimersRunThroughTheEndOf32BitTime) {
    rules.from(Task::idle).to(Task::work).after(5);
    start({.first_step = 0xFFFFFFFD});
    EXPECT_EQ(tasks(6), "IIIIWW");
    EXPECT_EQ(machine().steps_in_state<Health>(agent), 6);
    EXPECT_EQ(machine().now(), 0x100000003);
}

TEST_F(Transitions, TheStepAfterTheLastIsRefused) {
    start({.first_step = never - 1});
    EXPECT_TRUE(machine().step());
    EXPECT_EQ(machine().step().code, Code::capacity);
}

} // namespace
} // namespace brigade::fsm::test
