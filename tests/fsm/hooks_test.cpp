#include "fixtures.hpp"

namespace brigade::fsm::test {
namespace {

class Hooks : public testing::Test {
protected:
    /// Logs "+W0" when agent 0 enters Work, and "-W0" when it leaves.
    template <class Set>
    void log(Set state) {
        for (const char sign : {'+', '-'}) {
            const auto note = [this, state, sign](Workers& machine, AgentId agent) {
                events += std::string{sign, machine.name(state)[0]} + std::to_string(agent.index()) + ' ';
            };
            sign == '+' ? rules.on_enter(state, note) : rules.on_exit(state, note);
        }
    }
    std::string take() { return std::exchange(events, ""); }

    Workers::Definition rules = blank();
    std::string events;
};

TEST_F(Hooks, RunBySetAndThenByAgentWithEachExitBeforeItsEntry) {
    log(Task::idle), log(Task::work), log(Health::hurt);
    rules.from(Health::well).to(Health::hurt);
    rules.from(Task::idle).to(Task::work);
    Workers machine = Workers::create(rules).value();
    const std::vector<AgentId> agents = spawn(machine, 2, Task::idle, Health::well);
    EXPECT_EQ(take(), "+I0 +I1 ");
    run(machine, 1);
    EXPECT_EQ(take(), "-I0 +W0 -I1 +W1 +H0 +H1 ");
    ASSERT_TRUE(machine.remove(agents));
    EXPECT_EQ(take(), "-W0 -H0 -W1 -H1 ");
}

TEST_F(Hooks, SeeEveryTransitionAndUpdateOfTheStep) {
    rules.from(Task::idle).to(Task::work);
    rules.update(Task::work, [](Body& body) { body.energy = 7; });
    rules.on_exit(Task::idle, [this](Workers& machine, AgentId agent) {
        events += std::to_string(machine.count(Task::work)) + std::to_string(machine.data(agent)->energy);
    });
    Workers machine = Workers::create(rules).value();
    spawn(machine, 2, Task::idle);
    run(machine, 1);
    EXPECT_EQ(events, "2727");
}

TEST_F(Hooks, ARemovalWaitsUntilAllHaveRun) {
    log(Task::work), log(Health::hurt);
    rules.from(Task::idle).to(Task::work);
    rules.from(Health::well).to(Health::hurt);
    rules.on_enter(Task::work, [](Workers& machine, AgentId agent) {
        EXPECT_TRUE(machine.remove(agent));
        EXPECT_TRUE(machine.remove(agent));
        EXPECT_TRUE(machine.alive(agent));
    });
    Workers machine = Workers::create(rules).value();
    spawn(machine, 1, Task::idle, Health::well);
    run(machine, 1);
    EXPECT_EQ(events, "+W0 +H0 -W0 -H0 ");
    EXPECT_EQ(machine.count(), 0);
}

TEST_F(Hooks, ATransitionToRemovalEndsEveryStateOnce) {
    log(Task::idle), log(Health::dead);
    rules.from(Health::dead).remove();
    Workers machine = Workers::create(rules).value();
    spawn(machine, 1, Task::idle, Health::dead);
    run(machine, 1);
    EXPECT_EQ(events, "+I0 +D0 -D0 -I0 ");
}

TEST_F(Hooks, MaySpawnSignalAndForceButNotStep) {
    rules.from(Task::idle).to(Task::work);
    rules.from(Task::work).to(Task::flee).on(Alarm::horn);
    rules.on_enter(Task::work, [](Workers& machine, AgentId agent) {
        spawn(machine, 20, Health::dead);
        EXPECT_TRUE(machine.signal(agent, Alarm::horn));
        EXPECT_TRUE(machine.force(agent, Health::hurt));
        EXPECT_EQ(machine.step().code, Code::state);
    });
    Workers machine = Workers::create(rules, {.slice_agents = 64}).value();
    spawn(machine, 64, Task::idle);
    run(machine, 2);
    EXPECT_EQ(machine.count(Health::dead), 64 * 20);
    EXPECT_EQ(machine.count(Health::hurt), 64);
    EXPECT_EQ(machine.count(Task::flee), 64);
}

TEST_F(Hooks, GetTheMachineWhereItIsNow) {
    const Workers* seen = nullptr;
    rules.on_enter(Task::idle, [&](Workers& machine, AgentId) { seen = &machine; });
    Workers first = Workers::create(rules).value();
    Workers second = std::move(first);
    spawn(second, 1, Task::idle);
    EXPECT_EQ(seen, &second);
}

} // namespace
} // namespace brigade::fsm::test
