#include "crowd_history.hpp"

namespace brigade::fsm::test {
namespace {

TEST(Determinism, TheCrowdHasTheSameHistoryHoweverItIsRun) {
    constexpr std::uint64_t golden = 18169060721194514147U;
    for (const Instructions instructions : {Instructions::baseline, Instructions::avx2, Instructions::avx512}) {
        EXPECT_EQ(crowd_history({.widest_instructions = instructions}), golden);
    }
    EXPECT_EQ(crowd_history({.jobs = three_threads(), .slice_agents = 128}), golden);
    EXPECT_NE(crowd_history({.seed = 1}), golden);
}

TEST(Threads, GuardsRunOnTheJobSystemAndHooksOnlyOnTheCaller) {
    using Watched = Machine<Task, Health, Shared<std::thread::id>>;
    auto rules = blank<Watched>();
    rules.from(Task::idle).to(Task::work).when([](std::thread::id caller) {
        return std::this_thread::get_id() != caller;
    });
    std::vector<std::thread::id> hooked;
    rules.on_enter(Task::work, [&](AgentId) { hooked.push_back(std::this_thread::get_id()); });
    Watched machine = Watched::create(rules, {.jobs = three_threads(), .slice_agents = 64}).value();
    spawn(machine, std::size_t{7} * 64, Task::idle);
    ASSERT_TRUE(machine.step(std::this_thread::get_id()));
    EXPECT_EQ(hooked, std::vector(std::size_t{6} * 64, std::this_thread::get_id()));
}

TEST(Threads, OneSliceNeverGoesToTheJobSystem) {
    int calls = 0;
    const Jobs counted{[](void* user, std::uint32_t count, Jobs::Task task, void* work) {
                           ++*static_cast<int*>(user);
                           task(work, 0, count);
                       },
                       &calls};
    Workers machine = Workers::create(blank(), {.jobs = counted, .slice_agents = 1024}).value();
    spawn(machine, 1024, Task::idle);
    run(machine, 1);
    EXPECT_EQ(calls, 0);
    spawn(machine, 1, Task::idle);
    run(machine, 1);
    EXPECT_EQ(calls, 1);
}

} // namespace
} // namespace brigade::fsm::test
