#include "fixtures.hpp"
#include "helpers/test_allocator.hpp"

namespace brigade::fsm::test {
namespace {

using brigade::test::TestAllocator;

Workers::Definition busy_rules(const Allocator& allocator = {}) {
    auto rules = blank(allocator);
    rules.from(Task::idle).to(Task::work).chance(0.3).never_while(Health::hurt).label("keen");
    rules.from(Task::work).back().when([](const Body& body, Scratch<int>& n) { return ++n.value > body.energy; });
    rules.from_any<Task>().to(Task::flee).on(Alarm::bell);
    rules.from(Health::well).remove().chance(0.1);
    rules.update(Task::work, [](Body& body) { ++body.calls; });
    rules.on_enter(Task::flee, [](Workers& machine, AgentId agent) { machine.remove(agent).or_abort(); });
    return rules;
}

TEST(Memory, NothingIsAllocatedAfterReservingEvenIfEveryAgentChangesAtOnce) {
    TestAllocator allocator;
    Workers machine = Workers::create(busy_rules(), {.slice_agents = 256, .allocator = allocator.hooks()}).value();
    ASSERT_TRUE(machine.reserve(1024));
    allocator.allow(0);
    for (int step = 0; step < 50; ++step) {
        const std::vector<AgentId> agents = spawn(machine, 1024 - machine.count(), Task::idle, Health::well);
        ASSERT_TRUE(step % 10 == 9 ? machine.signal_all(Alarm::bell) : machine.force(agents, Task::work));
        run(machine, 1);
    }
    EXPECT_EQ(machine.transitions<Task>().size(), 1024);
    EXPECT_FALSE(allocator.has_refused());
}

TEST(Memory, AFailureAnywhereInDefiningOrCreatingIsReportedAndLeaksNothing) {
    for (std::uint64_t allowed = 0;; ++allowed) {
        TestAllocator allocator;
        allocator.allow(allowed);
        const Code code = Workers::create(busy_rules(allocator.hooks()), {.allocator = allocator.hooks()}).code();
        ASSERT_EQ(code, allocator.has_refused() ? Code::memory : Code::ok);
        ASSERT_EQ(allocator.bytes_held(), 0);
        if (code == Code::ok) break;
    }
}

TEST(Memory, AFailureAnywhereInGrowingChangesNothing) {
    for (std::uint64_t allowed = 0;; ++allowed) {
        TestAllocator allocator;
        Workers machine = Workers::create(busy_rules(), {.slice_agents = 64, .allocator = allocator.hooks()}).value();
        Workers twin = Workers::create(busy_rules()).value();
        for (Workers* both : {&machine, &twin}) spawn(*both, 60, Task::idle, Health::well), run(*both, 2);

        allocator.allow(allowed);
        std::vector<AgentId> agents(500);
        const Status status = machine.spawn_many(agents, Task::idle);
        ASSERT_EQ(status.code, allocator.has_refused() ? Code::memory : Code::ok);
        if (status) break;
        for (Workers* both : {&machine, &twin}) run(*both, 2);
        allocator.allow_all();
        for (Workers* both : {&machine, &twin}) spawn(*both, 500, Task::idle), run(*both, 2);
        ASSERT_EQ(machine.checksum().value(), twin.checksum().value());
    }
}

} // namespace
} // namespace brigade::fsm::test
